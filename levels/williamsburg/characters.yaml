printer:
  name: Mrs Quoin
  aliases: [quoin, woman]
  in: pressroom
  pronoun: she
  model: woman
  colour: blue
  description: The printer can read backward and upside down, and is doing it to you.
  topics:
    paper:
      - if: { deposited: paper }
        text: Here, and dry, which is more than I hoped.
      - Prentis Store, next door. You walked past it.
    ink, soot, blacksmith:
      - if: { deposited: ink }
        text: I have all that I need, and you have the rest on your cuffs.
      - The smith across the street boils it for me. He has the soot.
    type, letters, e, handcuffs, gaol:
      - if: { deposited: type }
        text: Every e released without charge. I suppose that I must send back the handcuffs.
      - The foundry sent me the Gaol's handcuffs, so I suppose that the Gaol has my e's.
    devil, apprentice: That's you. It's because of the colour you will be by evening.
    women, printers, gazette: >-
      Clementina Rind printed the Gazette in this town, with five children underfoot. I have only you.
    declaration, broadside: Thirteen hundred words, and the author sulked about every one that they cut.
  machine:
    states:
      waiting:
        presence: Mrs Quoin, the printer, has her sleeves rolled up and nothing to do with her arms.
        transitions:
          - on: meet
            if: { not: { counter: greeted } }
            do:
              - { count: greeted }
              - say: >-
                  My devil, at last. I have the Declaration to print, and no paper, no ink and no letter e.
                  Apart from that we are ready.
          - on: turn
            if: [{ it: paper, in: $self }, { it: ink, in: $self }, { it: type, in: $self }]
            to: ready
            do: { say: "That's everything. Now pull the press, and put your whole breakfast into it." }
          - on: talk
            if: { not: { deposited: paper } }
            do:
              say:
                - { if: { has: paper }, text: "That is my paper under your arm. Give it here." }
                - if: { not: { it: paper, in: prentis } }
                  text: Paper first. It has left Prentis Store, I hear, and has not arrived. Think back.
                - Paper first. It's on the step at Prentis Store, just west of here.
          - on: talk
            if: { not: { deposited: ink } }
            do:
              say:
                - { if: { awarded: smith-fed }, text: "Ink next. The smith says that he gave it to you." }
                - Ink next. The blacksmith has it, across the street to the south.
          - on: talk
            do:
              say:
                - if: { awarded: find:type }
                  text: It's only the e's now, and I hear that you got them out.
                - It's only the e's now. Try the Gaol, north of the Capitol. Don't let them keep you.
      ready:
        presence: Mrs Quoin is inked to the elbows and perfectly happy.
        transitions:
          - on: talk
            if: { awarded: reading }
            do:
              say: >-
                I heard it from here. Not one misprint. Supper's east of the Capitol, and I'll race you.
          - on: talk
            if: { awarded: printed }
            do: { say: "Run it to the crier at the Courthouse. By the corners!" }
          - { on: talk, do: { say: "The press. Pull it. It won't bite, though it does pinch." } }

smith:
  name: Mr Clinker
  aliases: [clinker, blacksmith, man]
  in: armoury
  pronoun: he
  model: man
  colour: red
  description: The blacksmith is shaped like a door, and has no eyebrows to speak of.
  topics:
    ink, soot: Soot and linseed oil. She won't have it boiled indoors, not since the last time.
    cake, breakfast, tavern, ginger cake:
      - if: { awarded: smith-fed }
        text: Gone, and I miss it already.
      - The Raleigh puts them out for us. East of the printer's, and go in.
    nails, nail, forge, anvil: Yes, it's real. Yes, it's hot.
  machine:
    states:
      hungry:
        presence: Mr Clinker, the blacksmith, is stirring a pot of ink and looking at it as if it were soup.
        transitions:
          - on: give
            item: cake
            to: fed
            do:
              - remove: cake
              - say: Bless you. Another minute and I'd have tasted it.
              - { move: ink, to: $actor }
              - tell: He hands over the pot of ink.
              - award: smith-fed
          - on: talk
            do:
              say:
                - { if: { has: cake }, text: "Is that ginger? Don't just stand there smelling of it." }
                - >-
                  It wants one more good stir, and I haven't the strength. I've not left this pot since six. A
                  ginger cake from the Raleigh Tavern would do it.
      fed:
        presence: Mr Clinker is making nails at a tremendous rate.
        transitions:
          - { on: talk, do: { say: "Don't get it on anything. No, well. Don't get it on anything else." } }

drummer:
  name: Patience
  aliases: [girl, child]
  in: magazine
  pronoun: she
  gait: marches
  model: child
  colour: red
  description: >-
    The smallest member of the Fifes and Drums, in a coat that she is expected to grow into. She was named in
    hope.
  topics:
    drum, maze, palace: I wasn't lost. I just came out over the top, and it wouldn't fit.
    crier, reading, courthouse, crowd: >-
      Nobody comes for a man with a paper. They come for me, and then he's there.
    fifes, fife: They only have to blow.
  machine:
    states:
      drumless:
        presence: Patience, the drummer, is drumming on her knees, which is not the same.
        transitions:
          - on: give
            item: drum
            to: marching
            do:
              - say: Not a word to the sergeant. Right. Where do you want it? Lead on.
              - command: follow $actor
              - award: drummer-ready
          - on: talk
            do:
              say:
                - { if: { has: drum }, text: "That's my drum! Give it here, before the sergeant sees." }
                - >-
                  I'm to drum for the reading, and I left it in the maze behind the Palace. The drum, I mean.
                  I can't leave my post without it, and I can't get it without leaving my post.
      marching:
        obeys: [follow, stay]
        presence: Patience is standing at attention, with her sticks twitching.
        transitions:
          - on: talk
            if: { awarded: reading }
            do: { say: "I thought the middle part dragged. The part without drums." }
          - { on: talk, do: { say: "Courthouse steps, with the broadside. I'll do the rest." } }

crier:
  name: Mr Bellows
  aliases: [bellows, man]
  in: courthouse
  pronoun: he
  model: man
  colour: green
  description: The crier has a magnificent chest, with very little coming out of it today.
  topics:
    declaration, broadside, reading: >-
      It was read on these steps on the twenty-fifth of July, 1776. The news took three weeks, and was still
      fresh.
    drum, drummer, patience, crowd:
      - if: { awarded: drummer-ready }
        text: She has her drum back. They can tell in Yorktown.
      - She is at the Magazine, just south. She is usually audible.
    throat, voice, lozenges:
      - if: { deposited: lozenges }
        text: NEVER BETTER, THANK YOU.
      - The apothecary has something for it, near the Capitol. I have been putting it off.
    pillory: An hour, for small offences. The fathers generally manage about a minute.
  machine:
    states:
      waiting:
        presence: Mr Bellows, the crier, stands on the steps clearing his throat, with nothing to cry.
        transitions:
          - on: give
            item: broadside
            if: { near: drummer }
            to: finished
            do:
              - tell: >-
                  Patience lets fly. People come out of the shops, the taverns and the pillory, until the
                  square is full. Mr Bellows reads it through without hurrying. At "all men are created equal"
                  it is so quiet that you can hear the flag, for everyone here knows how many were left out,
                  and how long they have been holding the country to it. Then the hats go up.
              - say: Well printed. Now go and get your supper. It is east of the Capitol.
              - award: reading
          - on: give
            item: broadside
            refuse: >-
              "Splendid," he says, "but I should be reading it to two pigeons. Bring me the drummer from the
              Magazine, with her drum."
          - on: talk
            if: { has: broadside }
            do: { say: "Is that it? Hand it up, as soon as we have a drummer to fetch the crowd." }
          - on: talk
            do:
              say: >-
                I need something to read, and a drummer to fetch people to hear it. Otherwise I am just a man
                on some steps. The Printing Office is two stops east. I believe that there is some difficulty
                about vowels.
      finished:
        presence: Mr Bellows is signing autographs, as Thomas Jefferson, to save time.
        description: He is pink, hoarse and entirely content.
        transitions:
          - on: talk
            do:
              say: Same again tomorrow. It never does get finished, you know. That is rather the idea.

teacher:
  name: Mrs Gladwell
  aliases: [gladwell, woman, historian]
  in: bray-school
  pronoun: she
  model: woman
  colour: violet
  description: >-
    A historian, in her own clothes. She has spent eleven years finding out the names of the children.
  topics:
    school, children, names: >-
      We have only a few lists. Some were three years old. I read them out on the first day of term.
    slavery, slaves, enslaved: >-
      Half the people in this town were held in slavery. They built much of it, and kept it running. Go and
      see the yard at the Randolph House.
    declaration, liberty, equal: The men who wrote it did not mean everybody. But everybody heard it.
    church, baptist: >-
      They met in secret first, out of doors. Their descendants helped us to dig for the foundations.
  machine:
    states:
      waiting:
        presence: Mrs Gladwell, a historian, is setting out slates for the afternoon's visitors.
        transitions:
          - { on: turn, if: { it: primer, in: $self }, to: reading }
          - on: talk
            do:
              say:
                - >-
                  You're the new apprentice. Print it carefully. People have leaned their whole weight on
                  those words.
                - The College has a primer for me, if you should be up that way.
      reading:
        pose: sitting
        presence: Mrs Gladwell is showing the primer to a ring of children, who are unusually quiet.
        transitions:
          - { on: talk, do: { say: "Come back when you have washed, and I'll tell you their names." } }
