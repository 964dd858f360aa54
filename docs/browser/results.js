// What a run shows under its code: printed text, players, pictures and files.

import { element } from "./elements.js";
import { download, linkTo } from "./files.js";
import { mayMove, pictureOf } from "./pictures.js";
import { bytesIn } from "./plan.js";
import { CanvasPlayer } from "./player.js";

export class Results {
  players = [];
  /** Given the box of each new player, and its number. The playground adds buttons. */
  onPlayer = null;

  constructor(example) {
    Object.assign(this, { example, box: example.part("results") });
  }

  hear({ text, warning, player, view, picture, file }) {
    const { example } = this;
    if (text) example.part("output").append(text);
    if (warning) example.report.hear(warning, "warning", warning);
    const isFirst = !this.box.firstChild;
    if (view) (this.players[player] ??= this.addPlayer(player)).show(this.withoutError(player, view));
    if (picture) this.box.append(pictureOf(picture, this.builtAltText()));
    if (isFirst && this.box.firstChild && example.run.isAskedFor) this.bringIntoView();
    if (file?.atOnce) download(file.name, bytesIn(file.data));
    else if (file) this.box.append(element("p", "live-file", linkTo(file.name, bytesIn(file.data))));
  }

  /** On a small screen, the board would be below it, and Run would seem to do nothing. */
  bringIntoView() {
    const shown = this.box.querySelector(".automata-main") ?? this.box.firstChild;
    const { top, height } = shown.getBoundingClientRect();
    const isWaitedFor = this.example.element.getBoundingClientRect().top < innerHeight;
    if (isWaitedFor && top + height / 2 > innerHeight) shown.scrollIntoView({ block: "end" });
  }

  /** What the page says of the built picture holds only for the code that it was built from. */
  builtAltText() {
    const { block, run, original, notebook } = this.example;
    const isAsBuilt = run.code === original && notebook?.isAsBuiltAbove(this.example);
    return isAsBuilt ? block.querySelector(".cell_output img")?.alt : null;
  }

  addPlayer(number) {
    const { example } = this;
    const { run } = example;
    const box = this.box.appendChild(element("div", "live-player"));
    const player = new CanvasPlayer(box, async (message) => {
      if (message.action === "play") example.noteIsPlaying();
      const view = await example.ask(run, { player: number, ...message });
      if (run !== example.run) return null;
      return view ? this.withoutError(number, view) : { ...player.view, playing: false };
    });
    player.disable("The code is still running.");
    this.onPlayer?.(box, number);
    return player;
  }

  /** An answer to "why?" stays beside the board, but an error goes beside the code. */
  withoutError(number, view) {
    const isError = view.message.length > 0 && !view.asked;
    this.example.report.hear(`board ${number}`, isError ? "error" : "answer", view);
    return isError ? { ...view, message: [] } : view;
  }

  /** Let the players be used, and start those whose numbers are given. */
  enable(autoplay) {
    if (this.example.run.isLost) return;
    this.players.forEach((player, number) => {
      player.disable("");
      if (mayMove() && autoplay.includes(number)) player.send("play");
    });
  }

  disable(reason) {
    for (const player of this.players) player.disable(reason);
  }

  pause() {
    for (const player of this.players) player.send("pause");
  }

  clear() {
    for (const player of this.players.splice(0)) player.close();
    this.example.part("output").replaceChildren();
    this.box.replaceChildren();
  }
}
