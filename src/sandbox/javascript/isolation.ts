// Undoes a run's changes to the global object and the built-in objects, so that the next run can use the same worker.
//
// Only the runs of one test share a worker. Each traced run gets a new one.

/** A program can reach these without naming them. */
const ALWAYS = ['Object', 'Array', 'String', 'Number', 'Boolean', 'Function', 'RegExp', 'Promise', 'Error', 'Math'];
const ITERATOR: object = Object.getPrototypeOf([].values());
// The program may have replaced any method by the time that these are needed.
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } = Reflect;
const { create, is } = Object;

type Fields = Record<PropertyKey, PropertyDescriptor | undefined>;

function snapshotOf(object: object): () => boolean {
  const [keys, parent, wasExtensible] = [ownKeys(object), getPrototypeOf(object), isExtensible(object)];
  const fields: Fields = create(null);
  for (const key of keys) fields[key] = getOwnPropertyDescriptor(object, key);
  return () => {
    let isRestored = getPrototypeOf(object) === parent && isExtensible(object) === wasExtensible;
    const keysNow = ownKeys(object);
    for (let index = 0; index < keysNow.length; index++)
      if (!fields[keysNow[index]] && !deleteProperty(object, keysNow[index])) isRestored = false;
    for (let index = 0; index < keys.length; index++) {
      const before = fields[keys[index]]!;
      const now = getOwnPropertyDescriptor(object, keys[index]);
      const isSame = now && is(now.value, before.value) && now.get === before.get && now.writable === before.writable;
      if (!isSame && !defineProperty(object, keys[index], before)) isRestored = false;
    }
    return isRestored;
  };
}

/**
 * Copies the fields of the global object, of the globals with these names, and of their prototypes. Returns a function
 * that writes them back, and says whether it could.
 */
export function takeSnapshot(names: Iterable<string>): () => boolean {
  const objects = new Set<object>([globalThis, ITERATOR, getPrototypeOf(ITERATOR)!]);
  for (const name of [...ALWAYS, ...names]) {
    const value = getOwnPropertyDescriptor(globalThis, name)?.value;
    for (const each of [value, value?.prototype]) if (Object(each) === each) objects.add(each);
  }
  const restorers = [...objects].map(snapshotOf);
  return () => {
    let isRestored = true;
    for (let index = 0; index < restorers.length; index++) if (!restorers[index]()) isRestored = false;
    return isRestored;
  };
}
