// The Java class that starts each test run. It calls the lesson's method or else `main`, and reports how that ended.

export const LAUNCHER_CLASS = 'mazeanimator.Launcher';
/** Starts a line of the launcher's on standard error. JSON follows. */
export const REPORT_MARK = 'maze-animator-report ';
/**
 * The launcher's orders, one on each line: the classes in order of preference, the method's name, and its arguments.
 * An argument is its kind and its parts, with tabs between them. A row of a table has U+001F between its items.
 */
export const ORDERS_FILE = '.orders';

/** It uses no lambdas and no formatting, which would slow the start of every run. */
export const LAUNCHER_SOURCE = String.raw`
package mazeanimator;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

public class Launcher implements Thread.UncaughtExceptionHandler {
  static final PrintStream ERR = System.err;
  static int room = 50000;

  /** Takes the place of Thread.sleep. */
  public static void sleep(long... time) throws InterruptedException {
    if (Thread.interrupted()) throw new InterruptedException();
    Thread.yield();
  }

  public static void main(String[] args) throws Throwable {
    List<String> orders = new ArrayList<>();
    try (BufferedReader reader = new BufferedReader(new FileReader("${ORDERS_FILE}"))) {
      for (String line; (line = reader.readLine()) != null; ) orders.add(line);
    }
    Thread.setDefaultUncaughtExceptionHandler(new Launcher());
    List<Class<?>> classes = new ArrayList<>();
    for (String name : orders.get(0).split(" ")) {
      if (!name.isEmpty()) classes.add(Class.forName(name, false, Launcher.class.getClassLoader()));
    }
    if (orders.size() > 1) {
      for (Class<?> owner : classes) {
        for (Method method : owner.getDeclaredMethods()) {
          if (!plain(method.getName()).equals(plain(orders.get(1)))) continue;
          Object[] values = valuesFor(method, orders.subList(2, orders.size()));
          if (values == null) continue;
          report("value", call(method, values));
          System.out.flush();
          System.exit(0);
        }
      }
    }
    for (Class<?> owner : classes) {
      for (Method method : owner.getDeclaredMethods()) {
        Class<?>[] types = method.getParameterTypes();
        if (!method.getName().equals("main") || types.length > 1) continue;
        if (types.length == 1 && types[0] != String[].class) continue;
        call(method, types.length == 0 ? new Object[0] : new Object[] {args});
        return;
      }
    }
    report("entry", null);
  }

  /** shortest_path and shortestPath are one name. */
  static String plain(String name) {
    return name.replace("_", "").toLowerCase(Locale.ROOT);
  }

  static Object call(Method method, Object[] values) throws Throwable {
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    List<String> types = new ArrayList<>();
    for (Type type : method.getGenericParameterTypes()) types.add(type.getTypeName());
    boolean isVoid = method.getReturnType() == void.class;
    boolean isPrivate = Modifier.isPrivate(method.getModifiers());
    report("entry", new Object[] {method.getDeclaringClass().getName(), method.getName(), types, isStatic, isVoid, isPrivate});
    method.setAccessible(true);
    try {
      if (isStatic) return method.invoke(null, values);
      Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      return method.invoke(constructor.newInstance(), values);
    } catch (InvocationTargetException error) {
      throw error.getCause();
    }
  }

  /** Returns null if the method cannot take these arguments. */
  static Object[] valuesFor(Method method, List<String> arguments) {
    Type[] types = method.getGenericParameterTypes();
    if (types.length != arguments.size()) return null;
    Object[] values = new Object[types.length];
    try {
      if (!Modifier.isStatic(method.getModifiers())) method.getDeclaringClass().getDeclaredConstructor();
      for (int i = 0; i < types.length; i++) values[i] = convert(parse(arguments.get(i)), types[i]);
    } catch (IllegalArgumentException | ClassCastException | NoSuchMethodException error) {
      return null;
    }
    return values;
  }

  static Object parse(String argument) {
    String[] parts = argument.split("\t", -1);
    if (parts[0].equals("one")) return parts[1];
    List<Object> items = new ArrayList<>();
    for (int i = 1; i < parts.length; i++) {
      items.add(parts[0].equals("list") ? parts[i] : Arrays.asList(parts[i].split("\037", -1)));
    }
    return items;
  }

  static Object convert(Object value, Type type) {
    if (type == String.class) return value instanceof String ? value : String.join("", (List<String>) value);
    if (type == int.class || type == Integer.class) return Integer.valueOf((String) value);
    if ((type == char.class || type == Character.class) && ((String) value).length() == 1) return ((String) value).charAt(0);
    List<?> items = (List<?>) value;
    if (type instanceof Class && ((Class<?>) type).isArray()) {
      Class<?> itemType = ((Class<?>) type).getComponentType();
      Object array = Array.newInstance(itemType, items.size());
      for (int i = 0; i < items.size(); i++) Array.set(array, i, convert(items.get(i), itemType));
      return array;
    }
    ParameterizedType generic = (ParameterizedType) type;
    if (!((Class<?>) generic.getRawType()).isAssignableFrom(ArrayList.class)) throw new IllegalArgumentException();
    List<Object> list = new ArrayList<>();
    for (Object item : items) list.add(convert(item, generic.getActualTypeArguments()[0]));
    return list;
  }

  public void uncaughtException(Thread thread, Throwable error) {
    while (error instanceof ExceptionInInitializerError && error.getCause() != null) error = error.getCause();
    List<Object> calls = new ArrayList<>();
    for (StackTraceElement call : error.getStackTrace()) {
      if (calls.size() < 60) calls.add(new Object[] {call.getClassName(), call.getLineNumber()});
    }
    report("error", new Object[] {error.getClass().getName(), error.getMessage(), calls});
    System.out.flush();
    Runtime.getRuntime().halt(1);
  }

  static void report(String name, Object value) {
    StringBuilder json = new StringBuilder("\n${REPORT_MARK}{\"" + name + "\":");
    write(json, value, 0, Collections.newSetFromMap(new IdentityHashMap<>()));
    ERR.println(json.append('}'));
  }

  /** An object within an object within an object is left out, since each cell of a path may lead to the whole maze. */
  static void write(StringBuilder json, Object value, int depth, Set<Object> open) {
    if (value instanceof Optional) value = ((Optional<?>) value).orElse(null);
    if (value instanceof OptionalInt) value = ((OptionalInt) value).isPresent() ? ((OptionalInt) value).getAsInt() : null;
    if (value instanceof Map.Entry) value = new Object[] {((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()};
    if (value == null || value instanceof Boolean || value instanceof Number && Double.isFinite(((Number) value).doubleValue())) {
      json.append(value);
    } else if (value instanceof CharSequence || value instanceof Character || value instanceof Enum || value instanceof Number) {
      json.append('"');
      for (char each : value.toString().toCharArray()) {
        if (each >= ' ' && each <= '~' && each != '"' && each != '\\') json.append(each);
        else json.append('\\').append('u').append(Integer.toHexString(0x10000 + each).substring(1));
      }
      json.append('"');
    } else if (room-- < 0 || depth > 1 || open.size() > 50 || !open.add(value)) {
      json.append("null");
    } else {
      boolean isList = value instanceof Iterable || value.getClass().isArray();
      json.append(isList ? '[' : '{');
      String comma = "";
      for (Map.Entry<?, ?> part : partsOf(value).entrySet()) {
        json.append(comma);
        comma = ",";
        if (!isList) {
          write(json, String.valueOf(part.getKey()), 0, open);
          json.append(':');
        }
        write(json, part.getValue(), isList ? depth : depth + 1, open);
      }
      json.append(isList ? ']' : '}');
      open.remove(value);
    }
  }

  static Map<?, ?> partsOf(Object value) {
    if (value instanceof Map) return (Map<?, ?>) value;
    Map<Object, Object> parts = new LinkedHashMap<>();
    if (value instanceof Iterable) {
      for (Object item : (Iterable<?>) value) parts.put(parts.size(), item);
    } else if (value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) parts.put(i, Array.get(value, i));
    } else {
      for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
        for (Field field : type.getDeclaredFields()) {
          if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic() || !field.trySetAccessible()) continue;
          try {
            parts.put(field.getName(), field.get(value));
          } catch (IllegalAccessException error) {
            throw new IllegalStateException(error);
          }
        }
      }
    }
    return parts;
  }
}
`;
