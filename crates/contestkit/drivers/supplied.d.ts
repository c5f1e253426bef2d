// What Node.js and LeetCode supply to a solution in TypeScript, for a machine without their typings.
declare module "*";
declare const require: any, module: any, exports: any, process: any, console: any, performance: any;
declare const Buffer: any, __dirname: string, structuredClone: <T>(value: T) => T, _: any;
declare const Queue: any, Deque: any, PriorityQueue: any, MinPriorityQueue: any, MaxPriorityQueue: any;
declare const describe: any, it: any, test: any, expect: any;
declare function setTimeout(work: () => void, milliseconds?: number): any;
type Buffer = any;
