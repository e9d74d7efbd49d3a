// Writes variable.ttf: node generate.js
//
// Its one letter, I, is a bar 700 units high. The weight runs from 100, which is the default, to
// 900. The bar is as many units wide as the weight, and its advance is 200 more.

import { writeFileSync } from "node:fs";

const words = (...values) => Buffer.from(values.flatMap((value) => [value >> 8, value]));
const longs = (...values) => words(...values.flatMap((value) => [value >> 16, value]));
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const zeros = (count) => Buffer.alloc(count);
const fixed = (value) => value << 16;

// One contour of four points, given as steps.
const bar = join(
  words(1, 100, 0, 200, 700, 3, 0),
  [1, 1, 1, 1],
  words(100, 0, 100, 0, 0, 700, 0, -700),
);
// At the heaviest, for all points and then the four that carry the metrics: x in words, and no y.
const deltas = join([0, 0x47], words(0, 0, 800, 800, 0, 800, 0, 0), [0x87]);
const variation = join(words(1, 10, deltas.length, 0xa000, 0x4000), deltas, [0]);
const name = Buffer.from("Variable Bar", "utf16le").swap16();
const nameIds = [1, 2, 4, 6, 256];

const tables = {
  "OS/2": join(
    words(1, 300, 100, 5, 0, 500, 500, 0, 100, 500, 500, 0, 300, 50, 300, 0),
    zeros(26),
    "NONE",
    words(0x40, 73, 73, 800, -200, 0, 800, 200),
    longs(1, 0),
  ),
  cmap: words(0, 1, 3, 1, 0, 12, 4, 32, 0, 4, 4, 1, 0, 73, -1, 0, 73, -1, 1 - 73, 1, 0, 0),
  fvar: join(
    words(1, 0, 16, 2, 1, 20, 0, 8),
    "wght",
    longs(fixed(100), fixed(100), fixed(900)),
    words(0, 256),
  ),
  glyf: bar,
  gvar: join(words(1, 0, 1, 0, 0, 26, 2, 0, 0, 26, 0, 0, variation.length / 2), variation),
  head: join(
    longs(fixed(1), fixed(1), 0, 0x5f0f3cf5),
    words(3, 1000),
    zeros(16),
    words(100, 0, 200, 700, 0, 8, 2, 0, 0),
  ),
  hhea: words(1, 0, 800, -200, 0, 300, 100, 100, 200, 1, 0, 0, 0, 0, 0, 0, 0, 2),
  hmtx: words(300, 0, 300, 100),
  loca: words(0, 0, bar.length / 2),
  maxp: join(words(1, 0, 2, 4, 1, 0, 0, 2), zeros(16)),
  name: join(
    words(0, nameIds.length, 6 + 12 * nameIds.length),
    ...nameIds.map((id) => words(3, 1, 0x409, id, name.length, 0)),
    name,
  ),
  post: join(words(3, 0), zeros(28)),
};

const count = Object.keys(tables).length;
let directory = words(1, 0, count, 128, 3, 16 * count - 128);
let contents = zeros(0);
for (const [tag, table] of Object.entries(tables)) {
  const padded = join(table, zeros(-table.length & 3));
  let checksum = 0;
  for (let at = 0; at < padded.length; at += 4) checksum = (checksum + padded.readInt32BE(at)) | 0;
  directory = join(directory, tag, longs(checksum, 12 + 16 * count + contents.length, table.length));
  contents = join(contents, padded);
}
writeFileSync(new URL("variable.ttf", import.meta.url), join(directory, contents));
