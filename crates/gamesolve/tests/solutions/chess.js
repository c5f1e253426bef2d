// Wrong: it never pairs.
const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
if (require.main === module) {
  console.log(words.slice(1 + Number(words[0])).reduce((total, word) => total + Number(word), 0));
}
