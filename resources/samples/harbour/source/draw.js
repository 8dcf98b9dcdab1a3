// Writes the harbour's PNGs and GLBs to ../art. resources/scripts/draw-sample-art runs it.
import fs from 'node:fs';
import * as boats from './boats.js';
import * as buildings from './buildings.js';
import * as ground from './ground.js';
import * as interior from './interior.js';
import * as nature from './nature.js';
import * as people from './people.js';
import * as quayside from './quayside.js';
import * as sky from './sky.js';

/** @type {(file: string, bytes: Uint8Array) => void} */
const write = (file, bytes) => fs.writeFileSync(new URL(`../art/${file}`, import.meta.url), bytes);

for (const part of [buildings, ground, interior, nature, people, quayside, sky])
  for (const [name, picture] of Object.entries(part.pictures())) write(`${name}.png`, picture.png());
for (const part of [boats, buildings, interior, quayside, sky])
  for (const [name, model] of Object.entries(part.models())) write(`${name}.glb`, model.glb());
for (const [name, picture] of Object.entries(sky.lights())) write(`${name}.png`, picture.png(true));
