// The little of Node.js that the drawing program uses.

declare module 'node:buffer' {
  export class Buffer extends Uint8Array {
    static alloc(size: number, filler?: number): Buffer;
    static concat(parts: Uint8Array[]): Buffer;
    static from(source: any): Buffer;
    writeUInt32BE(value: number, offset: number): number;
  }
}

declare module 'node:child_process' {
  export function execFileSync(
    file: string,
    args: string[],
    options: { input: Uint8Array },
  ): import('node:buffer').Buffer;
}

declare module 'node:fs' {
  export function writeFileSync(file: URL, bytes: Uint8Array): void;
}
