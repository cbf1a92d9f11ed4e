// Where three.js puts a model's vertices, at several times of its first clip.
import {readFileSync} from 'node:fs';
import {DOMParser} from 'linkedom';
import {AnimationMixer, LoopOnce, Vector3} from 'three';
import {ColladaLoader} from 'three/addons/loaders/ColladaLoader.js';
import {FBXLoader} from 'three/addons/loaders/FBXLoader.js';
import {GLTFLoader} from 'three/addons/loaders/GLTFLoader.js';

const SHARES = [0, 0.13, 0.37, 0.52, 0.81, 1];

Object.assign(global, {DOMParser, ProgressEvent: Object, self: global});

async function load(path) {
  const bytes = new Uint8Array(readFileSync(path)).buffer;
  if (/\.fbx$/i.test(path))
    return new FBXLoader().parse(bytes, '');
  if (/\.dae$/i.test(path))
    return new ColladaLoader().parse(new TextDecoder().decode(bytes), '').scene;
  const {scene, animations} = await new GLTFLoader().parseAsync(bytes, '');
  return Object.assign(scene, {animations});
}

function vertices(root) {
  const found = new Map();
  root.updateMatrixWorld(true);
  root.traverse(mesh => {
    for (let i = 0; mesh.isMesh && i < mesh.geometry.attributes.position.count; i++) {
      const point = mesh.localToWorld(mesh.getVertexPosition(i, new Vector3()));
      const rounded = point.toArray().map(value => Number(value.toFixed(4)));
      found.set(String(rounded), rounded);
    }
  });
  return [...found.values()];
}

export async function poses(path) {
  const root = await load(path);
  const [clip] = root.animations;
  const mixer = new AnimationMixer(root);
  const action = mixer.clipAction(clip).setLoop(LoopOnce).play();
  action.clampWhenFinished = true;
  return SHARES.map(share => {
    const time = Number((share * clip.duration).toFixed(6));
    mixer.setTime(time);
    return {time, vertices: vertices(root)};
  });
}
