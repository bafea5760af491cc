// The element that stands for each role of node. Users' text only ever goes into textContent and attributes.

/**
 * @typedef {object} Recipe
 * @property {string} tag
 * @property {Record<string, string>} [fixed] Attributes that never change.
 * @property {boolean} [group]
 * @property {boolean} [labelled] The label is an attribute, not the content.
 * @property {(node: MirrorNode) => Record<string, string | number | undefined>} [attributes]
 */

/** @param {string} tag @param {string} [role] @returns {Recipe} */
const group = (tag, role) => ({ tag, fixed: role ? { role } : {}, group: true, labelled: true });

/** @type {Record<string, Record<string, string>>} */
const fieldKinds = {
  text: { type: 'text', autocomplete: 'off' },
  // Not type=email, which rewrites what was typed.
  email: { type: 'text', inputmode: 'email', autocomplete: 'email', autocapitalize: 'off', spellcheck: 'false' },
  number: { type: 'text', inputmode: 'numeric', autocomplete: 'off' },
  decimal: { type: 'text', inputmode: 'decimal', autocomplete: 'off' },
  search: { type: 'search', autocomplete: 'off', spellcheck: 'false' },
};

/** @param {MirrorNode} node */
const editable = (node) => ({ placeholder: node.placeholder, 'aria-invalid': node.description && 'true' });

/** @type {Record<string, Recipe>} */
export const recipes = {
  banner: group('header'),
  navigation: group('nav'),
  main: group('main'),
  footer: group('footer'),
  region: group('section'),
  form: group('div', 'form'),
  list: group('ul', 'list'),
  item: group('li'),
  radioGroup: group('div', 'radiogroup'),
  title: { tag: 'h1', fixed: { tabindex: '-1' } },
  heading: { tag: 'h2' },
  text: { tag: 'p' },
  alert: { tag: 'p', fixed: { role: 'alert' } },
  image: { tag: 'div', fixed: { role: 'img' }, labelled: true },
  timer: { tag: 'div', fixed: { role: 'timer' } },
  progress: {
    tag: 'div',
    fixed: { role: 'progressbar' },
    labelled: true,
    attributes: (node) => ({ 'aria-valuenow': node.value }),
  },
  link: { tag: 'a', attributes: (node) => ({ href: node.value, 'aria-current': node.checked ? 'page' : undefined }) },
  button: { tag: 'button' },
  toggle: { tag: 'button', attributes: (node) => ({ 'aria-pressed': String(Boolean(node.checked)) }) },
  onOff: {
    tag: 'button',
    fixed: { role: 'switch' },
    attributes: (node) => ({ 'aria-checked': String(Boolean(node.checked)) }),
  },
  radio: {
    tag: 'input',
    fixed: { type: 'radio' },
    labelled: true,
    attributes: (node) => ({ name: `choice-${node.parent}` }),
  },
  slider: {
    tag: 'input',
    fixed: { type: 'range' },
    labelled: true,
    attributes: ({ range = [0, 0, 1], value, description }) => ({
      min: range[0],
      max: range[1],
      step: range[2],
      value,
      'aria-valuetext': description,
      'aria-description': undefined,
    }),
  },
  field: {
    tag: 'input',
    labelled: true,
    attributes: (node) => ({ ...fieldKinds[node.kind ?? 'text'], ...editable(node) }),
  },
  textArea: {
    tag: 'textarea',
    fixed: { spellcheck: 'false', autocapitalize: 'off', autocorrect: 'off', wrap: 'off' },
    labelled: true,
    attributes: editable,
  },
  grid: { tag: 'div', fixed: { role: 'grid', tabindex: '0' }, labelled: true },
};

/** Setting an attribute to what it already is would still wake a screen reader. @param {Element} element @param {Record<string, string | number | undefined>} attributes */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/** @param {HTMLElement} element @param {MirrorNode} node @param {MirrorNode | undefined} parent */
export function updateElement(element, node, parent) {
  const recipe = recipes[node.role];
  const editor = node.role === 'field' || node.role === 'textArea';
  const pinned = node.fixed && !parent?.fixed;
  const [x, y, width, height] = node.rect;
  const [left, top] = parent && !pinned ? parent.rect : [0, 0];
  setAttributes(element, {
    class: ['node', recipe.group ? 'group' : 'leaf', editor && 'editor', pinned && 'fixed', node.surface && 'surface']
      .filter(Boolean)
      .join(' '),
    style: `left:${(x - left) / 100}px;top:${(y - top) / 100}px;width:${width / 100}px;height:${height / 100}px`,
    'data-node': node.id,
    'aria-label': (recipe.labelled && node.label) || undefined,
    'aria-description': node.description,
    'aria-disabled': node.disabled ? 'true' : undefined,
    ...recipe.fixed,
    ...recipe.attributes?.(node),
  });
  if (!recipe.labelled && element.textContent !== node.label) element.textContent = node.label;

  const input = /** @type {HTMLInputElement} */ (element);
  if (node.role === 'radio') input.checked = Boolean(node.checked);
  if ((editor || node.role === 'slider') && input.value !== (node.value ?? '')) input.value = node.value ?? '';
}
