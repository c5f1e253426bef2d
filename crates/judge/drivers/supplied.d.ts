// What Node.js and LeetCode supply to a solution in TypeScript, for a machine without their typings.
declare module "*";
declare const require: any, module: any, exports: any, __dirname: string, __filename: string;
declare const process: any, global: any, console: any, performance: any, crypto: any, fetch: any;
declare const setTimeout: any, setInterval: any, setImmediate: any, queueMicrotask: any;
declare const clearTimeout: any, clearInterval: any, clearImmediate: any, atob: any, btoa: any;
declare const structuredClone: <T>(value: T) => T, _: any;
declare const describe: any, it: any, test: any, expect: any;
type BufferEncoding = string;

// Each of these classes has every member, and may be given the type of its items.
type GamesolveUntyped = { new <Item = any>(...values: any[]): any; [member: string]: any };
declare const Queue: GamesolveUntyped, Deque: GamesolveUntyped, PriorityQueue: GamesolveUntyped;
declare const MinPriorityQueue: GamesolveUntyped, MaxPriorityQueue: GamesolveUntyped;
declare const Buffer: any, TextEncoder: any, TextDecoder: any, URL: any, AbortController: any;
type Queue<Item = any> = any;
type Deque<Item = any> = any;
type PriorityQueue<Item = any> = any;
type MinPriorityQueue<Item = any> = any;
type MaxPriorityQueue<Item = any> = any;
type Buffer = any;
type TextEncoder = any;
type TextDecoder = any;
type URL = any;
type AbortController = any;
