// The program that Emscripten builds from src/main_web.cpp.

export interface Game {
  /** These two return why they failed, or else nothing. */
  start(): string;
  restoreGraphics(): string;
  loseGraphics(): void;
  /** Returns whether another frame should follow at once. `skipped` is real time that `seconds` leaves out. */
  frame(seconds: number, skipped: number): boolean;
  /** Returns whether there is news to show. */
  listen(): boolean;
  listening(): boolean;
  storeNow(): void;
  screen(): string;
  inspect(): string;
  /** JSON: see src/window/mirror.hpp. */
  mirror(): string;
  useControl(id: string, kind: number, number: number, text: string): void;
  startMirror(): void;
  hasInput(): boolean;
  addMouse(phase: number, x: number, y: number, stepX: number, stepY: number, button: number,
           buttons: number, milliseconds: number): void;
  addFinger(phase: number, finger: number, across: number, down: number, milliseconds: number): void;
  addWheel(notches: number): void;
  addBack(): void;
  addPaste(): void;
  runJob(name: string, request: Uint8Array): Uint8Array;
}

export interface Options {
  page?: object;
  canvas?: HTMLCanvasElement;
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}

export default function create(options: Options): Promise<Game>;
