// Small glTF models, one for each way of moving a vertex.
import {Euler, Matrix4, Quaternion} from 'three';

const COMPONENTS = new Map([
  [Int8Array, 5120], [Uint8Array, 5121], [Int16Array, 5122], [Uint16Array, 5123],
  [Float32Array, 5126],
]);
const TYPES = {1: 'SCALAR', 2: 'VEC2', 3: 'VEC3', 4: 'VEC4', 16: 'MAT4'};
const TIMES = [[0.25], [0.75], [1], [2]];

// A strip with no symmetry, so that no wrong pose can pass for the right one.
const POINTS = [[0, 0, 0], [1, 0, 0.25], [0, 1, 0.5], [1.25, 1, 0], [0.25, 2, 0], [1, 2.5, -0.5]];
const FACES = [0, 1, 2, 2, 1, 3, 2, 3, 4, 4, 3, 5];

const turn = (...angles) => new Quaternion().setFromEuler(new Euler(...angles)).toArray();
const KEYS = {
  translation: [[0, 0, 0], [1, 0.5, 0], [-1, 1, 2], [0, 2, 1]],
  // The third is the far way round from the second.
  rotation: [turn(0, 0, 0), turn(0.5, 2, 0), turn(1, 1, 1).map(x => -x), turn(-1, 0, 2)],
  scale: [[1, 1, 1], [2, 0.5, 1], [1, 1.5, 0.5], [0.5, 1, 2]],
  weights: [[0, 0], [1, 0.25], [0.5, 1], [-0.5, 0.5]],
};

class Gltf {
  constructor() {
    this.bytes = Buffer.alloc(0);
    this.json = {
      asset: {version: '2.0'}, scene: 0, scenes: [{nodes: [0]}], bufferViews: [], accessors: [],
      animations: [{name: 'Move', samplers: [], channels: []}],
    };
    const POSITION = this.accessor(POINTS);
    const indices = this.accessor(FACES.map(index => [index]), Uint16Array);
    this.primitive = {attributes: {POSITION}, indices};
    this.json.meshes = [{primitives: [this.primitive]}];
  }

  view(rows, Type) {
    const data = Buffer.from(Type.from(rows.flat()).buffer);
    const view = {buffer: 0, byteOffset: this.bytes.length, byteLength: data.length};
    this.bytes = Buffer.concat([this.bytes, data, Buffer.alloc(-data.length & 3)]);
    return this.json.bufferViews.push(view) - 1;
  }

  accessor(rows, Type = Float32Array, extra = {}) {
    const extreme = pick => rows[0].map((_, k) => pick(...rows.map(row => row[k])));
    return this.json.accessors.push({
      bufferView: this.view(rows, Type), componentType: COMPONENTS.get(Type), count: rows.length,
      type: TYPES[rows[0].length], min: extreme(Math.min), max: extreme(Math.max), ...extra,
    }) - 1;
  }

  channel(node, path, interpolation, output) {
    const {samplers, channels} = this.json.animations[0];
    const sampler = samplers.push({input: this.accessor(TIMES), output, interpolation}) - 1;
    channels.push({sampler, target: {node, path}});
  }

  animate(node, path, interpolation) {
    const tangent = (key, phase) => key.map((_, k) => Math.sin(phase + 2 * k) / 2);
    let rows = KEYS[path];
    if (interpolation === 'CUBICSPLINE')
      rows = rows.flatMap((key, i) => [tangent(key, i), key, tangent(key, 5 * i + 1)]);
    this.channel(node, path, interpolation,
        this.accessor(path === 'weights' ? rows.flat().map(weight => [weight]) : rows));
  }

  // The second target is sparse.
  addTargets() {
    const sparse = {
      count: 2,
      indices: {bufferView: this.view([1, 4], Uint16Array), componentType: 5123},
      values: {bufferView: this.view([[0, 0, 1], [-1, 0.5, 0]], Float32Array)},
    };
    this.primitive.targets = [
      {POSITION: this.accessor(POINTS.map(([x, y, z]) => [y / 2, z, -x]))},
      {POSITION: this.accessor(POINTS, Float32Array, {bufferView: undefined, sparse})},
    ];
  }

  // The joints share a name, and the mesh's own node has a transform that must be ignored.
  addSkin() {
    const shares = [255, 255, 128, 64, 0, 0];
    Object.assign(this.primitive.attributes, {
      JOINTS_0: this.accessor(POINTS.map(() => [0, 1, 0, 0]), Uint8Array),
      WEIGHTS_0: this.accessor(shares.map(w => [w, 255 - w, 0, 0]), Uint8Array, {normalized: true}),
    });
    const binds = [0.25, 1.25].map(y => new Matrix4().makeTranslation(0, -y, 0).toArray());
    this.json.skins = [{joints: [1, 2], inverseBindMatrices: this.accessor(binds)}];
    this.json.scenes[0].nodes.push(1);
    this.json.nodes = [
      {mesh: 0, skin: 0, translation: [5, 0, 0]},
      {name: 'bone', translation: [0, 0.25, 0], children: [2]},
      {name: 'bone', translation: [0, 1, 0]},
    ];
  }

  text() {
    const uri = `data:application/octet-stream;base64,${this.bytes.toString('base64')}`;
    return `${JSON.stringify({...this.json, buffers: [{byteLength: this.bytes.length, uri}]})}\n`;
  }

  binary() {
    const text = JSON.stringify({...this.json, buffers: [{byteLength: this.bytes.length}]});
    const json = Buffer.from(text.padEnd(text.length + (-text.length & 3)));
    const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
    return Buffer.concat([
      Buffer.from('glTF'), words(2, 28 + json.length + this.bytes.length),
      words(json.length), Buffer.from('JSON'), json,
      words(this.bytes.length), Buffer.from('BIN\0'), this.bytes,
    ]);
  }
}

// A mirrored, turning node under one that moves and stretches, under a matrix.
function nodes(interpolation) {
  const gltf = new Gltf();
  gltf.json.nodes = [
    {matrix: new Matrix4().makeRotationX(0.4).setPosition(1, 2, 3).toArray(), children: [1]},
    {rotation: turn(0, 0, 0.3), children: [2]},
    {mesh: 0, translation: [1, 0, 0], scale: [1, -1, 1]},
  ];
  gltf.animate(1, 'translation', interpolation);
  gltf.animate(1, 'scale', interpolation);
  gltf.animate(2, 'rotation', interpolation);
  return gltf.text();
}

// A second node shows the same mesh with weights of its own, which stay as they are.
function morph(interpolation) {
  const gltf = new Gltf();
  gltf.addTargets();
  gltf.json.scenes[0].nodes.push(1);
  gltf.json.nodes = [{mesh: 0}, {mesh: 0, translation: [3, 0, 0], weights: [0.25, 0.75]}];
  gltf.animate(0, 'weights', interpolation);
  return gltf.text();
}

function skin() {
  const gltf = new Gltf();
  gltf.addSkin();
  gltf.animate(1, 'translation', 'LINEAR');
  const packed = KEYS.rotation.map(key => key.map(x => Math.round(x * 32767)));
  gltf.channel(2, 'rotation', 'LINEAR', gltf.accessor(packed, Int16Array, {normalized: true}));
  return gltf.text();
}

function skinAndMorph() {
  const gltf = new Gltf();
  gltf.addSkin();
  gltf.addTargets();
  gltf.animate(0, 'weights', 'LINEAR');
  gltf.animate(1, 'scale', 'STEP');
  gltf.animate(2, 'rotation', 'CUBICSPLINE');
  return gltf.binary();
}

export const gltfModels = {'skin.gltf': skin(), 'skin-and-morph.glb': skinAndMorph()};
for (const interpolation of ['LINEAR', 'STEP', 'CUBICSPLINE']) {
  gltfModels[`nodes-${interpolation.toLowerCase()}.gltf`] = nodes(interpolation);
  gltfModels[`morph-${interpolation.toLowerCase()}.gltf`] = morph(interpolation);
}
