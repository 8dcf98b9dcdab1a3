// The module's public interface. What is named here keeps working in every later release; no other file is public.

export { loadProject, parseProject } from './project.js';
export { loadScene, parseScene } from './scene.js';

/** @typedef {import('./project.js').StandeeProject} StandeeProject */
/** @typedef {import('./scene.js').StandeeScene} StandeeScene */
/** @typedef {import('./object.js').StandeeObject} StandeeObject */
/** @typedef {import('./scene.js').Frame} Frame */
/** @typedef {import('./node.js').Hit} Hit */
/** @typedef {import('./node.js').StandeeNode} StandeeNode */
/** @typedef {import('./node.js').Changes} Changes */
/** @typedef {import('./node.js').Field} Field */
/** @typedef {import('./node.js').LevelReference} LevelReference */
/** @typedef {import('./collision/shapes.js').PlacedShape} PlacedShape */
/** @typedef {import('./scene.js').Player} Player */
/** @typedef {import('./keys.js').SceneLightKeys} Sun */
/** @typedef {import('./keys.js').FogKeys} Fog */
/** @typedef {import('./scene.js').Body} Body */
/** @typedef {import('./scene.js').Moved} Moved */
/** @typedef {import('./node.js').NodeInput} NodeInput */
/** @typedef {import('./scene.js').FrameInput} FrameInput */
/** @typedef {import('./attachment.js').Placement} Placement */
/** @typedef {import('./object.js').NodeIntersection} NodeIntersection */
