// A three.js camera that sees what one of the scene's does.

import { Matrix4, OrthographicCamera, PerspectiveCamera } from 'three';
import { degree } from './math.js';
import { snappingCameras } from './view.js';

/** @import {View} from './view.js' */

/** @typedef {PerspectiveCamera | OrthographicCamera} ThreeCamera */

/**
 * Gives `earlier`, brought up to date, unless it has the other projection.
 * @type {(view: View, earlier?: ThreeCamera) => ThreeCamera}
 */
export function cameraOf(view, earlier) {
  const { flat, near, far, right, up, back } = view;
  const [x, y] = view.halfSize;
  const Kind = flat ? OrthographicCamera : PerspectiveCamera;
  const camera = earlier instanceof Kind ? earlier : new Kind();
  const lens = flat ? { left: -x, right: x, top: y, bottom: -y } : { fov: (2 * Math.atan(y)) / degree, aspect: x / y };
  Object.assign(camera, lens, { near, far, zoom: 1 }).updateProjectionMatrix();
  camera.position.fromArray(view.eye);
  camera.quaternion.setFromRotationMatrix(new Matrix4().fromArray([...right, 0, ...up, 0, ...back, 0, 0, 0, 0, 1]));
  camera.updateMatrixWorld();
  if (view.snaps) snappingCameras.add(camera);
  else snappingCameras.delete(camera);
  return camera;
}
