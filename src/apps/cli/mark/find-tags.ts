// Finds the maze-animator tags in a page's HTML, and the frames and links that open embed.html.
import { type DefaultTreeAdapterTypes as Tree, parse } from 'parse5';
import { blockText } from '../../../core/formats/lines.js';
import type { TextChild } from '../../../element/session/state.js';
import { attributesSetBy } from '../../../features/export/markup.js';
import { fieldsIn, hashOfEmbed } from '../../embed/address.js';
import { featureErrors } from '../../../lang/en/feature-errors.js';
import { inEnglish } from '../../../lang/message.js';

export interface Tag {
  attributes: Record<string, string>;
  textChildren: TextChild[];
  /** The tag's own id, and then those of the elements around it. */
  ids: string[];
  line: number;
  /** Why embed.html would not read its address as it is written. */
  problem?: string;
}

const childrenOf = (node: Tree.ParentNode) => node.childNodes.filter((child) => 'tagName' in child);
const elementsIn = (node: Tree.ParentNode): Tree.Element[] =>
  childrenOf(node).flatMap((child) => [child, ...elementsIn(child)]);
const attributesOf = ({ attrs }: Tree.Element): Record<string, string> =>
  Object.fromEntries(attrs.map(({ name, value }) => [name, value]));
const textOf = (node: Tree.Node): string =>
  'value' in node ? node.value : 'childNodes' in node ? node.childNodes.map(textOf).join('') : '';

/** The values of an attribute on the element and those around it, the nearest first. */
const inherited = (node: Tree.ParentNode | null, name: string): string[] =>
  node && 'tagName' in node ? [attributesOf(node)[name] ?? [], inherited(node.parentNode, name)].flat() : [];

function textChildrenOf(tag: Tree.Element): TextChild[] {
  return elementsIn(tag).flatMap((child) => {
    const { slot = '', type, ...others } = attributesOf(child);
    if (child.tagName !== 'pre' && !(child.tagName === 'script' && type?.toLowerCase() === 'text/plain')) return [];
    const data = Object.entries(others).flatMap(([name, value]) =>
      name.startsWith('data-') ? [[name.slice('data-'.length), value]] : [],
    );
    return { slot, text: blockText(textOf(child)), data: Object.fromEntries(data) };
  });
}

function settersAfter(tag: Tree.Element): Record<string, string> {
  const siblings = childrenOf(tag.parentNode!);
  const next = siblings[siblings.indexOf(tag) + 1];
  return attributesSetBy(next?.tagName === 'script' ? textOf(next) : '');
}

function tagsAt(element: Tree.Element): Tag[] {
  const own = attributesOf(element);
  const place = { ids: inherited(element, 'id'), line: element.sourceCodeLocation?.startLine ?? 1 };
  if (element.tagName === 'maze-animator') {
    const [lang] = inherited(element, 'lang');
    const attributes = { ...own, ...settersAfter(element), ...(lang && { lang }) };
    return [{ ...place, attributes, textChildren: textChildrenOf(element) }];
  }
  if (element.tagName === 'iframe' && own.srcdoc) return findTags(own.srcdoc).tags.map((tag) => ({ ...tag, ...place }));
  const address = element.tagName === 'iframe' ? own.src : element.tagName === 'a' ? own.href : undefined;
  const hash = hashOfEmbed(address ?? '');
  if (hash === undefined) return [];
  let problem: string | undefined;
  const attributes = Object.fromEntries(fieldsIn(hash, (message) => (problem = inEnglish(message))));
  if ('src' in attributes) problem = featureErrors.embedHasSrc;
  return [{ ...place, attributes, textChildren: [], problem }];
}

export function findTags(html: string): { title: string; tags: Tag[] } {
  const elements = elementsIn(parse(html, { sourceCodeLocationInfo: true }));
  const title = elements.find(({ tagName, namespaceURI }) => tagName === 'title' && namespaceURI.endsWith('xhtml'));
  return { title: title ? textOf(title).replace(/\s+/g, ' ').trim() : '', tags: elements.flatMap(tagsAt) };
}
