// ASCII FBX models: skinned with a pre-rotated bone, offset from its node, and morphed.
import {Matrix4} from 'three';

const TICKS_A_SECOND = 46186158000;
const POINTS = [0, 0, 0, 1, 0, 0.25, 0, 1, 0.5, 1.25, 1, 0, 0.25, 2, 0, 1, 2.5, -0.5];

// three.js tells depth by tabs.
const block = (head, lines) =>
  [`${head} {`, ...lines.flat().map(line => `\t${line}`), '}'];
const array = (name, values) => block(`${name}: *${values.length}`, [`a: ${values}`]);
const properties = values => block('Properties70: ',
    Object.entries(values).map(([name, [type, ...value]]) =>
      `P: "${name}", "${type}", "", "A",${value}`));

class Fbx {
  constructor(values = {}) {
    this.objects = [];
    this.links = [];
    const stack = this.add('AnimationStack', 'AnimStack::Move', '',
        [properties({LocalStop: ['KTime', 2 * TICKS_A_SECOND]})]);
    this.layer = this.add('AnimationLayer', 'AnimLayer::Layer', '', [], stack);
    this.body = this.model('body', 'Mesh', values, 0);
    this.geometry = this.add('Geometry', 'Geometry::strip', 'Mesh', [
      array('Vertices', POINTS), array('PolygonVertexIndex', [0, 1, ~2, 2, 1, ~3, 2, 3, ~4, 4, 3, ~5]),
    ], this.body);
  }

  link(child, parent, property) {
    this.links.push(property ? `C: "OP",${child},${parent}, "${property}"` : `C: "OO",${child},${parent}`);
  }

  add(type, name, kind, lines, parent, property) {
    const id = 100 + this.objects.length;
    this.objects.push(block(`${type}: ${id}, "${name}", "${kind}"`, lines));
    if (parent !== undefined)
      this.link(id, parent, property);
    return id;
  }

  model(name, kind, values, parent) {
    return this.add('Model', `Model::${name}`, kind, ['Version: 232', properties(values)], parent);
  }

  animate(target, name, property, curves) {
    const node = this.add('AnimationCurveNode', `AnimCurveNode::${name}`, '', [], this.layer);
    this.link(node, target, property);
    for (const [channel, values] of Object.entries(curves)) {
      this.add('AnimationCurve', 'AnimCurve::', '', [
        array('KeyTime', values.map((_, i) => i * TICKS_A_SECOND)), array('KeyValueFloat', values),
      ], node, `d|${channel}`);
    }
  }

  text() {
    return [
      '; FBX 7.4.0 project file',
      ...block('FBXHeaderExtension: ', ['FBXHeaderVersion: 1003', 'FBXVersion: 7400']),
      ...block('GlobalSettings: ', ['Version: 1000', properties({UpAxis: ['int', 1]})]),
      ...block('Objects: ', this.objects), ...block('Connections: ', this.links), '',
    ].join('\n');
  }
}

function skin() {
  const fbx = new Fbx();
  const lower = fbx.model('lower', 'LimbNode', {}, 0);
  const upper = fbx.model('upper', 'LimbNode', {
    'PreRotation': ['Vector3D', 0, 0, 30],
    'Lcl Translation': ['Lcl Translation', 0, 1, 0],
    'Lcl Rotation': ['Lcl Rotation', 20, 0, 0],
  }, lower);
  const deformer = fbx.add('Deformer', 'Deformer::skin', 'Skin', [], fbx.geometry);
  const bind = new Matrix4().makeRotationZ(Math.PI / 6).setPosition(0, 1, 0);
  for (const [bone, link, indices, weights] of [
    [lower, new Matrix4(), [0, 1, 2, 3], [1, 1, 0.75, 0.25]],
    [upper, bind, [2, 3, 4, 5], [0.25, 0.75, 1, 1]],
  ]) {
    fbx.link(bone, fbx.add('Deformer', 'SubDeformer::', 'Cluster', [
      array('Indexes', indices), array('Weights', weights),
      array('Transform', link.clone().invert().toArray()), array('TransformLink', link.toArray()),
    ], deformer));
  }
  fbx.animate(lower, 'T', 'Lcl Translation', {X: [0, 1, 2], Y: [0, 0.5, 0], Z: [0, -1, 1]});
  fbx.animate(upper, 'R', 'Lcl Rotation', {X: [0, 60, -20], Y: [0, 0, 0], Z: [0, 0, 0]});
  return fbx.text();
}

function offset() {
  const fbx = new Fbx({
    'GeometricTranslation': ['Vector3D', 0, 3, 2],
    'Lcl Translation': ['Lcl Translation', 1, 2, 3],
  });
  fbx.animate(fbx.body, 'R', 'Lcl Rotation', {X: [0, 0, 0], Y: [10, 60, -20], Z: [0, 0, 0]});
  fbx.animate(fbx.body, 'S', 'Lcl Scaling', {X: [1, 2, 1], Y: [1, 1, 0.5], Z: [1, 1, 1]});
  return fbx.text();
}

function morph() {
  const fbx = new Fbx();
  const deformer = fbx.add('Deformer', 'Deformer::shapes', 'BlendShape', [], fbx.geometry);
  for (const [name, indices, shifts, percentages] of [
    ['bulge', [1, 4], [0, 0, 1, -1, 0.5, 0], [0, 100, 25]],
    ['lean', [4, 5], [1, 0, 0, 1, -0.5, 0.5], [50, 0, 100]],
  ]) {
    const channel = fbx.add('Deformer', `SubDeformer::${name}`, 'BlendShapeChannel',
        ['DeformPercent: 0', array('FullWeights', [100])], deformer);
    fbx.add('Geometry', `Geometry::${name}`, 'Shape', [
      array('Indexes', indices), array('Vertices', shifts), array('Normals', shifts.map(() => 0)),
    ], channel);
    fbx.animate(channel, 'DeformPercent', 'DeformPercent', {DeformPercent: percentages});
  }
  return fbx.text();
}

export const fbxModels = {'skin.fbx': skin(), 'offset.fbx': offset(), 'morph.fbx': morph()};
