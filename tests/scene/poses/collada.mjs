// A skinned COLLADA model with Z up, whose bones are keyed by matrices.
import {Euler, Matrix4} from 'three';

const matrix = (angles, position) =>
  new Matrix4().makeRotationFromEuler(new Euler(...angles)).setPosition(...position).transpose()
      .toArray().map(value => Number(value.toFixed(6))).join(' ');

function source(id, values, stride, names, type = 'float') {
  const count = values.split(' ').length, tag = /name/i.test(type) ? 'Name_array' : 'float_array';
  const params = names.map(name => `<param name="${name}" type="${type}"/>`).join('');
  return `<source id="${id}"><${tag} id="${id}-array" count="${count}">${values}</${tag}>
<technique_common><accessor source="#${id}-array" count="${count / stride}" stride="${stride}">
${params}</accessor></technique_common></source>`;
}

const animation = (bone, keys) => `<animation id="${bone}-keys">
${source(`${bone}-times`, '0 1 2', 1, ['TIME'])}
${source(`${bone}-values`, keys.join(' '), 16, ['TRANSFORM'], 'float4x4')}
<sampler id="${bone}-sampler"><input semantic="INPUT" source="#${bone}-times"/>
<input semantic="OUTPUT" source="#${bone}-values"/></sampler>
<channel source="#${bone}-sampler" target="${bone}/transform"/></animation>`;

const LOWER = matrix([0, 0, 0], [0, 0, 0]), UPPER = matrix([0, 0, 0], [0, 0, 1]);

export const colladaModels = {
  'skin.dae': `<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit name="meter" meter="1"/><up_axis>Z_UP</up_axis></asset>
<library_geometries><geometry id="strip"><mesh>
${source('points', '0 0 0 1 0.25 0 0 0.5 1 1.25 0 1 0.25 0 2 1 -0.5 2.5', 3, ['X', 'Y', 'Z'])}
<vertices id="corners"><input semantic="POSITION" source="#points"/></vertices>
<triangles count="4"><input semantic="VERTEX" source="#corners" offset="0"/>
<p>0 1 2 2 1 3 2 3 4 4 3 5</p></triangles></mesh></geometry></library_geometries>
<library_controllers><controller id="skin"><skin source="#strip">
<bind_shape_matrix> ${matrix([0, 0, 0.5], [0.5, 0, 0])} </bind_shape_matrix>
${source('joints', 'lower upper', 1, ['JOINT'], 'name')}
${source('binds', `${LOWER} ${matrix([0, 0, 0], [0, 0, -1])}`, 16, ['TRANSFORM'], 'float4x4')}
${source('weights', '1 0.75 0.25', 1, ['WEIGHT'])}
<joints><input semantic="JOINT" source="#joints"/>
<input semantic="INV_BIND_MATRIX" source="#binds"/></joints>
<vertex_weights count="6"><input semantic="JOINT" source="#joints" offset="0"/>
<input semantic="WEIGHT" source="#weights" offset="1"/><vcount>1 1 2 2 1 1</vcount>
<v>0 0 0 0 0 1 1 2 0 2 1 1 1 0 1 0</v></vertex_weights></skin></controller></library_controllers>
<library_animations>
${animation('lower', [LOWER, matrix([0, 0, 1], [1, 0, 0]), matrix([0.5, 0, 0], [0, 1, 1])])}
${animation('upper', [UPPER, matrix([1, 0, 0], [0, 0, 1]), matrix([0, -1, 0.5], [0, 0, 1.5])])}
</library_animations>
<library_visual_scenes><visual_scene id="scene">
<node id="lower" name="lower" sid="lower" type="JOINT"><matrix sid="transform">${LOWER}</matrix>
<node id="upper" name="upper" sid="upper" type="JOINT"><matrix sid="transform">${UPPER}</matrix>
</node></node>
<node id="body" name="body"><instance_controller url="#skin"><skeleton>#lower</skeleton>
</instance_controller></node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#scene"/></scene></COLLADA>
`,
};
