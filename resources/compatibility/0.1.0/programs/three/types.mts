// Names every type that standee-three 0.1.0 exports. It must pass tsc --strict.

import { loadScene } from 'standee-three';
import type { Changes, Frame, Hit, StandeeNode, StandeeObject, StandeeScene } from 'standee-three';

const scene: StandeeScene = await loadScene('level.standee');
const changes: Changes = { position: [1, 2, 3], facing: 'upright', visible: true, tint: '#ffffff', fov: 30 };
const node: StandeeNode = scene.spawn('sprite', changes);
const frame: Frame = { size: [1, 1], time: 0, camera: node, orbit: 0, around: [0, 0, 0] };
export const hits: Hit[] = scene.pick(0, 0, frame);
export const object: StandeeObject = scene.createObject();
export const fill: number = node.get('fill');
