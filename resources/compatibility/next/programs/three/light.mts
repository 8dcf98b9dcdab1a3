// Uses each call and type that standee-three has for light. It must pass tsc --strict, and then run.

import { MeshStandardMaterial } from 'three';
import { parseScene } from 'standee-three';
import type { Fog, Sun } from 'standee-three';

function expect(what: string, actual: unknown, wanted: unknown) {
  if (JSON.stringify(actual) !== JSON.stringify(wanted)) throw new Error(`${what} is ${JSON.stringify(actual)}`);
}

const file = { format: 'standee', version: 2, baked: true, fog: { start: 2 }, light: { shadows: true } };
const scene = await parseScene(JSON.stringify(file), () => Promise.reject(new Error('it names no file')));

scene.setSun({ direction: [1, -1, 0], color: '#ff8040' });
const sun: Sun = scene.sun;
expect('the sun', [sun.direction, sun.color, sun.ambient, sun.shadows], [[1, -1, 0], '#ff8040', '#666666', true]);

scene.setFog({ color: '#102030', end: 30 });
const fog: Fog | undefined = scene.fog;
expect('the fog', [fog?.color, fog?.start, fog?.end], ['#102030', 2, 30]);
scene.setFog(undefined);
expect('the removed fog', scene.fog, undefined);

const torch = scene.spawn('light', { color: '#ffb060', range: 4 }).set({ intensity: 2, position: [0, 1, 0] });
const intensity: number = torch.get('intensity');
expect('the torch', [torch.get('color'), torch.get('range'), intensity], ['#ffb060', 4, 2]);

const own = new MeshStandardMaterial();
const lit: MeshStandardMaterial = scene.createObject().lightMaterial(own);
expect('the material being the same', lit === own, true);
