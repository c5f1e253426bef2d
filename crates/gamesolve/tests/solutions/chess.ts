// Wrong: it never pairs.
import * as fs from "fs";

const words: string[] = fs.readFileSync(0, "utf8").trim().split(/\s+/);
console.log(words.slice(1 + Number(words[0])).reduce((total, word) => total + Number(word), 0));
