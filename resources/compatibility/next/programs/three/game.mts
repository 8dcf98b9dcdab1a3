// Uses each call and type that standee-three has for fitting into a game. It must pass tsc --strict, and then run.

import { Box3, Color, Euler, Mesh, PerspectiveCamera, Raycaster, Vector2, Vector3 } from 'three';
import { parseScene } from 'standee-three';
import type { FrameInput, NodeInput, NodeIntersection, Placement, StandeeNode } from 'standee-three';
import standee from 'standee-three/vite';

function expect(what: string, actual: unknown, wanted: unknown) {
  if (JSON.stringify(actual) !== JSON.stringify(wanted)) throw new Error(`${what} is ${JSON.stringify(actual)}`);
}

const camera = { id: 1, type: 'camera', position: [0, 0, 10] };
const fileOf = (...nodes: object[]) => JSON.stringify({ format: 'standee', version: 1, nodes });
const load = () => parseScene(fileOf(camera), () => Promise.reject(new Error('it names no file')));
const [scene, next] = [await load(), await load()];

const keys: NodeInput = { name: 'Oak', position: new Vector3(0, 1, 0), size: new Vector2(2, 2), layer: 'Default' };
const grove = scene.spawn('group', { rotation: new Euler() });
const oak = scene.spawn('sprite', keys).set({ tint: new Color() }).set({ tint: 0xff0000 }).set({ tint: '#f00' });
// @ts-expect-error
void (() => oak.set({ fill: new Color() }));
scene.setSun({ color: 0xffffff, direction: new Vector3(0, -1, 0) });

oak.reparent(grove).setProperty('age', 80).properties.rings = 80;
const found: (StandeeNode | undefined)[] = [grove.find('Oak'), ...grove.findAll('Oak'), ...scene.findAll('Oak')];
expect('what is found', found.map((node) => node === oak), [true, true, true]);
expect('the properties', oak.properties, { age: 80, rings: 80 });
const bounds: Box3 | undefined = grove.bounds;
expect('the top', bounds?.max.y, 3);
oak.onClipEnd((clip: string, time: number) => oak.play(clip, time + oak.clipLength() + oak.clipLength(clip)));

const placement: Placement = { layer: 'Default', order: 1, sortOffset: 0.5 };
const meshes: Mesh[] = [scene.add(new Mesh(), placement), oak.attach(new Mesh())];
expect('the attached mesh', meshes[1].getWorldPosition(new Vector3()).y, 1);

const frame: FrameInput = { size: new Vector2(200, 100), around: new Vector3() };
expect('the camera', scene.threeCamera(frame) instanceof PerspectiveCamera, true);
const raycaster = new Raycaster(new Vector3(0, 2, 5), new Vector3(0, 0, -1));
const [hit] = raycaster.intersectObject(scene.createObject()) as NodeIntersection[];
expect('the hit', [hit.node === oak, hit.distance], [true, 5]);

let reloads = 0;
scene.onReload(() => reloads++);
await scene.reload(fileOf(camera, { id: 2, type: 'group' }));
void ((): Promise<boolean> => scene.reloadIfChanged());
expect('the reloaded scene', [reloads, scene.nodes.length], [1, 4]);
expect('the moved node', oak.reparent(next, false) === next.find('Oak'), true);
expect('the plugin', standee('game.standee-project', { url: 'levels', program: 'standee' }).name, 'standee');
