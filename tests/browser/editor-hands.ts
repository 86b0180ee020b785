import { expect } from "./fixtures.ts";

/** An author at the editor's page. */
export class Author {
  constructor(page) {
    this.page = page;
    this.source = page.getByRole("textbox", { name: "Source" });
    this.map = page.getByRole("application");
    this.walk = page.frameLocator("iframe");
  }

  async open(address) {
    await this.page.goto(address);
    await expect(this.map).toBeVisible();
    return this;
  }

  async press(...names) {
    for (const name of names) await this.page.getByRole("button", { name, exact: true }).last().click();
  }

  field(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  room(name) {
    return this.map.getByRole("button", { name, exact: true });
  }

  async name(name) {
    await this.page.getByRole("dialog").getByRole("textbox").fill(name);
    await this.page.keyboard.press("Enter");
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  /** The point so many squares east and south of a room. */
  async beside(name, east = 0, south = 0) {
    const { x, y, width, height } = await this.room(name).boundingBox();
    return [x + width * (0.5 + 1.36 * east), y + height * (0.5 + 1.58 * south)];
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 3 });
    await this.page.mouse.up();
  }

  async typeInSource(text) {
    await this.source.press("Control+End");
    await this.page.keyboard.insertText(text);
  }

  kept() {
    return expect(this.page.getByText(/^Kept in/)).toBeVisible();
  }

  async startWalking() {
    await this.page.getByRole("button", { name: /^Walk from/ }).click();
    await expect(this.page.locator(".room.walked")).toBeVisible();
  }

  send(line) {
    return this.page.frames()[1].evaluate((typed) => window.lampwalk.send(typed), line);
  }
}
