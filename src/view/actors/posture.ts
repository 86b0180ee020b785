import { MathUtils } from "three";
import { flatDistance, type Point, wrapAngle, yawToward } from "../../plan/measures.ts";
import type { Pose } from "../../world/kit.ts";
import { AT_REST, type ModelMotion } from "../models/model.ts";

const SECONDS_TO_SETTLE = 0.45;
const NECK_RADIANS = { yaw: 1.05, up: 0.6, down: 0.4 } as const;
/** It looks at the player before each thing that it points out. */
const GLANCE_SECONDS = 0.8;
/** For each, with that glance. */
const TOPIC_SECONDS = 2.7;

/** What a figure means to be doing. */
export interface PostureGoal {
  readonly pose?: Pose;
  /** As `ModelMotion.walking`. */
  readonly gait: number;
  /** In metres a second. */
  readonly speed: number;
  /** How much faster than life its limbs move. */
  readonly tempo: number;
  readonly watching?: Point;
}

/** Eases a figure's limbs and head from what they were doing toward what it means to do. */
export class Posture {
  walking = 0;
  private settled: number;
  private speaking = 0;
  private speechSeconds = 0;
  private pointing = 0;
  private pace = 0;
  private topics: readonly Point[] = [];
  private topicSeconds = 0;
  private readonly gaze = { yaw: 0, pitch: 0 };

  constructor(
    private pose: Pose | undefined,
    private time: number,
  ) {
    this.settled = pose ? 1 : 0;
  }

  get isSpeaking(): boolean {
    return this.speechSeconds > 0;
  }

  /** How far it is off its feet, from 0 to 1. */
  get seated(): number {
    return this.pose === "sitting" || this.pose === "sleeping" ? this.settled : 0;
  }

  speak(seconds: number): void {
    this.speechSeconds = seconds;
    this.topics = [];
  }

  /** Points at each of these in turn. One who is speaking goes on until it has. */
  pointOut(topics: readonly Point[]): void {
    this.topics = topics;
    this.topicSeconds = 0;
    const seconds = topics.length * TOPIC_SECONDS + GLANCE_SECONDS;
    if (this.isSpeaking) this.speechSeconds = Math.max(this.speechSeconds, seconds);
  }

  /** What it is pointing at now. */
  get topic(): Point | undefined {
    const isPointing = this.topicSeconds % TOPIC_SECONDS > GLANCE_SECONDS;
    return isPointing ? this.topics[Math.floor(this.topicSeconds / TOPIC_SECONDS)] : undefined;
  }

  /** `head` is where its eyes are, and `yaw` the way that its body faces. */
  ease({ pose, gait, speed, tempo, watching }: PostureGoal, head: Point, yaw: number, seconds: number): void {
    this.time += seconds * tempo;
    this.speechSeconds -= seconds;
    this.topicSeconds += seconds;
    this.pointing = MathUtils.damp(this.pointing, watching && watching === this.topic ? 1 : 0, 7, seconds);
    this.pace = MathUtils.damp(this.pace, speed / tempo, 20, seconds);
    this.speaking = MathUtils.damp(this.speaking, this.isSpeaking ? 1 : 0, 9, seconds);
    this.walking = MathUtils.damp(this.walking, gait, 7, seconds);
    // It comes out of one pose before it goes into the next.
    const change = seconds / SECONDS_TO_SETTLE;
    this.settled = MathUtils.clamp(this.settled + (pose && pose === this.pose ? change : -change), 0, 1);
    if (this.settled === 0) this.pose = pose;

    const turn = watching ? wrapAngle(yawToward(head, watching) - yaw) : 0;
    const lift = watching ? Math.atan2(watching.y - head.y, flatDistance(head, watching)) : 0;
    const inSight = Math.abs(turn) < 2 || this.topic ? 1 : 0;
    const { gaze } = this;
    gaze.yaw = MathUtils.damp(
      gaze.yaw,
      inSight * MathUtils.clamp(turn, -NECK_RADIANS.yaw, NECK_RADIANS.yaw),
      6,
      seconds,
    );
    gaze.pitch = MathUtils.damp(
      gaze.pitch,
      inSight * MathUtils.clamp(lift, -NECK_RADIANS.down, NECK_RADIANS.up),
      6,
      seconds,
    );
  }

  /** With reduced motion the clock runs only while it walks or speaks, which are news rather than ornament. */
  motion(reducedMotion: boolean): ModelMotion {
    const { pose, settled, walking, speaking, pointing, pace } = this;
    const time = reducedMotion && walking + speaking < 0.02 ? 0 : this.time;
    return {
      ...AT_REST,
      time,
      pose,
      active: settled,
      sinceTouched: Infinity,
      walking,
      speaking,
      pointing,
      pace,
      gaze: { ...this.gaze },
    };
  }
}
