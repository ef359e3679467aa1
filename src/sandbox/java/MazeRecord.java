/*
 * Records a run of a Java program, so that maze-animator can play it. It needs only JDK 11 or later:
 *
 *     java MazeRecord.java Solver.java -- maze.txt
 *
 * You need not read this file to use it. It changes none of your files and sends nothing anywhere. It runs your
 * program, and writes one file: Solver.record.json.
 *
 * The classes below are in the order of the work. To see how it all fits, read main, and then the comment on Rewriter.
 *
 *   1. Compiling      Program compiles your files in memory, with the JDK's own compiler.
 *   2. Rewriting      Rewriter adds probes to a copy of the source. It adds no lines, so line numbers stay the same.
 *   3. Running        Launcher runs the copy.
 *   4. Recording      Tracer turns what the probes report into moments, and writes them as JSON.
 *   5. Reading values Values describes a variable's value, without running any of your code.
 *   6. Finding mazes  Tables and GridsAndPaths record whatever may be a maze, a queue or a path. The page decides.
 *
 * These words are used throughout:
 *
 *   probe    A call that is added to your program, and tells the Tracer what the program is doing.
 *   moment   One step of the record: a call, a line, a return or an exception.
 *   routine  A method, a constructor, or a lambda with a block.
 *   place    A pair of coordinates, such as a row and a column.
 *   table    Anything that is looked up by place: a two-dimensional array, or a set or a map of places.
 */

// Each class is imported by name. Otherwise a List.java or a Character.java in your folder would be used in its place.
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Writer;
import java.lang.Character;
import java.lang.Number;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

public class MazeRecord {
  static final String HELP = String.join("\n",
      "Usage: java MazeRecord.java [--out FILE] [--moments N] FILE_OR_FOLDER... [-- ARGUMENTS]",
      "",
      "Runs your Java program and records the run for maze-animator. Your files are not changed.",
      "Name the file that has the main method first. The files that it uses are found as javac finds them.",
      "",
      "  --out FILE    Where to write the record. The default is <main class>.record.json, in this folder.",
      "  --moments N   End the program after N calls, lines and returns.",
      "  -- ARGUMENTS  The arguments for your program.",
      "",
      "Example: java MazeRecord.java Solver.java -- maze.txt");

  static final String MAIN_METHOD = "public static void main(String[] args)";

  // The page that plays a record has the same limits.
  static final int MAX_MOMENTS = 1_000_000;
  static final int MAX_OUTPUT = 200_000;
  static final int MAX_CELLS = 250_000;
  static final int MAX_TEXT = 80;

  /** The real standard error. What the recorder says there is not part of the record. */
  static final PrintStream MESSAGES = System.err;

  public static void main(String[] args) throws Exception {
    try {
      Options options = new Options(args);
      if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
        throw new UsageError("This Java has no compiler. Install a JDK, version 11 or later.");
      }
      Program program = new Program(options.paths);
      Tracer tracer = new Tracer(program, options);
      if (program.errors.isEmpty()) {
        Launcher.run(program, program.compileWithProbes(tracer), tracer, options.arguments);
      } else {
        MESSAGES.println(program.errorText());
        tracer.finish(program.syntaxErrorEnding());
        System.exit(1);
      }
    } catch (UsageError error) {
      MESSAGES.println("MazeRecord: " + error.getMessage());
      System.exit(2);
    }
  }

  /** A problem that the user can put right. */
  static class UsageError extends RuntimeException {
    private static final long serialVersionUID = 1;

    UsageError(String message) {
      super(message);
    }
  }

  /** What was typed on the command line. */
  static class Options {
    final List<Path> paths = new ArrayList<>();
    List<String> arguments = List.of();
    Path out;
    int moments = MAX_MOMENTS;
    /** Without --moments, a program that outlasts its record runs on. */
    boolean endsAtLimit;

    Options(String[] args) {
      for (int i = 0; i < args.length; i++) {
        String arg = args[i];
        String next = i + 1 < args.length ? args[i + 1] : "";
        if (arg.equals("--")) {
          arguments = List.of(args).subList(i + 1, args.length);
          break;
        } else if (arg.equals("--help") || arg.equals("-h")) {
          System.out.println(HELP);
          System.exit(0);
        } else if (arg.equals("--out")) {
          if (next.isEmpty() || next.endsWith(".java")) throw new UsageError("Name a .json file after --out.");
          out = Path.of(args[++i]);
        } else if (arg.equals("--moments")) {
          if (!next.matches("[1-9]\\d{0,8}")) throw new UsageError("Give a whole number above 0 after --moments.");
          moments = Math.min(MAX_MOMENTS, Integer.parseInt(args[++i]));
          endsAtLimit = true;
        } else if (arg.startsWith("-")) {
          throw new UsageError("There is no option " + arg + ".\n\n" + HELP);
        } else if (!arg.endsWith(".java") && !Files.isDirectory(Path.of(arg))) {
          throw new UsageError(arg + " is not a .java file or a folder. Put -- before your program's arguments.");
        } else if (!Files.exists(Path.of(arg))) {
          throw new UsageError("There is no file " + arg + " in " + Path.of("").toAbsolutePath() + ".");
        } else {
          paths.add(Path.of(arg));
        }
      }
      if (paths.isEmpty()) throw new UsageError("Name the .java file that has your main method.\n\n" + HELP);
    }
  }

  // ---------------------------------------------------------------------------------------------------------------
  // Step 1: compiling
  // ---------------------------------------------------------------------------------------------------------------

  /** A source file as the compiler sees it: the original text, with the rewriter's edits if there are any. */
  static class Source extends SimpleJavaFileObject {
    final Path path;
    String className;
    String text;
    List<Edit> edits = List.of();
    /** The file's name in the record. */
    String name;

    Source(Path path) {
      super(path.toUri(), Kind.SOURCE);
      this.path = path;
    }

    @Override
    public String getName() {
      Path here = Path.of("").toAbsolutePath();
      return (path.startsWith(here) ? here.relativize(path) : path).toString();
    }

    /** As with "java File.java", a public class need not have the name of its file. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info") || super.isNameCompatible(simpleName, kind);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreErrors) throws IOException {
      if (text == null) text = decode(Files.readAllBytes(path));
      StringBuilder result = new StringBuilder();
      int copied = 0;
      for (Edit edit : edits) {
        result.append(text, copied, Math.max(copied, edit.position));
        edit.newPosition = result.length();
        result.append(edit.text);
        copied = Math.max(copied, edit.position + edit.removed);
      }
      return result.append(text, copied, text.length());
    }

    /** A file that is not UTF-8 was most likely saved by an older editor on Windows. */
    static String decode(byte[] bytes) {
      try {
        String text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        return text.replaceFirst("^\uFEFF", "");
      } catch (CharacterCodingException notUtf8) {
        Charset usual = Charset.defaultCharset();
        return new String(bytes, usual.name().matches("UTF-8|US-ASCII") ? Charset.forName("windows-1252") : usual);
      }
    }
  }

  /** Gives the compiler our Source objects, and keeps the classes that it makes in memory. */
  static class MemoryFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
    final Map<Path, Source> sources = new HashMap<>();
    final Map<String, ByteArrayOutputStream> classes = new HashMap<>();

    MemoryFiles(StandardJavaFileManager files) {
      super(files);
    }

    Source sourceAt(Path path) {
      return sources.computeIfAbsent(path.toAbsolutePath().normalize(), Source::new);
    }

    void searchIn(Set<Path> roots) throws IOException {
      List<Path> classPath = new ArrayList<>(roots);
      for (String entry : System.getProperty("java.class.path", "").split(File.pathSeparator)) {
        if (!entry.isEmpty()) classPath.add(Path.of(entry));
      }
      fileManager.setLocationFromPaths(StandardLocation.SOURCE_PATH, roots);
      fileManager.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
    }

    @Override
    public Iterable<JavaFileObject> list(Location place, String inPackage, Set<JavaFileObject.Kind> kinds, boolean deep)
        throws IOException {
      if (place != StandardLocation.SOURCE_PATH) return super.list(place, inPackage, kinds, deep);
      List<JavaFileObject> found = new ArrayList<>();
      for (JavaFileObject file : super.list(place, inPackage, Set.of(JavaFileObject.Kind.SOURCE), deep)) {
        Source source = sourceAt(fileManager.asPath(file));
        source.className = super.inferBinaryName(place, file);
        found.add(source);
      }
      return found;
    }

    /** A module-info.java is ignored, so that the program runs on the class path. */
    @Override
    public JavaFileObject getJavaFileForInput(Location place, String name, JavaFileObject.Kind kind)
        throws IOException {
      return place == StandardLocation.SOURCE_PATH ? null : super.getJavaFileForInput(place, name, kind);
    }

    @Override
    public String inferBinaryName(Location place, JavaFileObject file) {
      return file instanceof Source ? ((Source) file).className : super.inferBinaryName(place, file);
    }

    @Override
    public boolean isSameFile(FileObject a, FileObject b) {
      return a.toUri().equals(b.toUri());
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject near) {
      return new SimpleJavaFileObject(URI.create("memory:/output.class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          classes.put(name, new ByteArrayOutputStream());
          return classes.get(name);
        }
      };
    }
  }

  /** The student's program: its files, its main class, and what the compiler knows about it. */
  static class Program {
    /** The last two options make the compiler report all that it refuses in one attempt. */
    static final List<String> COMPILER_OPTIONS = List.of(
        "-proc:none", "-nowarn", "-Xprefer:source", "-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW");

    final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    final MemoryFiles files = new MemoryFiles(compiler.getStandardFileManager(null, null, null));
    final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
    final Map<Source, CompilationUnitTree> units = new LinkedHashMap<>();
    /** The folders in which packages begin. */
    final Set<Path> roots = new LinkedHashSet<>();
    final JavacTask analysis;
    Source mainFile;
    String mainClass;

    Program(List<Path> paths) throws IOException {
      Set<Source> named = new LinkedHashSet<>();
      for (Path path : paths) {
        try (Stream<Path> all = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
          all.filter(Program::isSourceFile).sorted().forEach(file -> named.add(files.sourceAt(file)));
        }
      }
      // A project's unit tests need JUnit, which is not part of the JDK.
      for (Source source : List.copyOf(named)) {
        boolean isTest = source.getCharContent(true).toString().matches("(?sm).*^import (static )?(org\\.)?junit\\b.*");
        if (isTest && named.size() > 1) named.remove(source);
      }
      if (named.isEmpty()) throw new UsageError("There is no .java file to record in " + paths.get(0) + ".");
      findMain(named, Files.isDirectory(paths.get(0)));
      files.searchIn(roots);

      boolean hasSyntaxError = !errors.isEmpty();
      analysis = task(named);
      // The listener also hears of the files that the compiler finds by itself.
      analysis.addTaskListener(new TaskListener() {
        @Override
        public void finished(TaskEvent event) {
          if (event.getKind() != TaskEvent.Kind.PARSE) return;
          units.put(sourceOf(event.getSourceFile()), event.getCompilationUnit());
        }
      });
      if (hasSyntaxError) analysis.parse();
      else analysis.analyze();
      nameFiles();
    }

    static boolean isSourceFile(Path path) {
      String name = String.valueOf(path.getFileName());
      boolean isIgnored = name.startsWith(".") || name.equals("MazeRecord.java") || name.equals("module-info.java");
      return Files.isRegularFile(path) && name.endsWith(".java") && !isIgnored;
    }

    Source sourceOf(JavaFileObject file) {
      return files.sourceAt(Path.of(file.toUri()));
    }

    JavacTask task(Collection<Source> sources) {
      errors.clear();
      DiagnosticListener<JavaFileObject> listener = problem -> {
        if (problem.getKind() == Diagnostic.Kind.ERROR) errors.add(problem);
      };
      return (JavacTask) compiler.getTask(Writer.nullWriter(), files, listener, COMPILER_OPTIONS, null, sources);
    }

    /** Chooses the main class: the first that is named, or a folder's only one, or a folder's Main. */
    void findMain(Set<Source> named, boolean isFolder) throws IOException {
      Map<String, Source> mains = new LinkedHashMap<>();
      for (CompilationUnitTree unit : task(named).parse()) {
        Source source = sourceOf(unit.getSourceFile());
        String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
        roots.add(rootOf(source.path.getParent(), prefix));
        for (Tree type : unit.getTypeDecls()) addMains(type, prefix, source, mains);
      }
      List<String> names = new ArrayList<>(mains.keySet());
      if (isFolder && names.stream().anyMatch(name -> name.matches("(.*\\.)?Main"))) {
        names.removeIf(name -> !name.matches("(.*\\.)?Main"));
      }
      if (errors.isEmpty() && names.isEmpty()) {
        throw new UsageError("No main method was found. Name the file that has: " + MAIN_METHOD);
      }
      if (errors.isEmpty() && isFolder && names.size() > 1) {
        throw new UsageError("These classes all have a main method: " + String.join(", ", names)
            + ". Name the file to run, before the folder.");
      }
      mainFile = names.isEmpty() ? named.iterator().next() : mains.get(names.get(0));
      String fileName = mainFile.path.getFileName().toString().replace(".java", "");
      mainClass = names.stream()
          .filter(name -> mains.get(name) == mainFile && ("." + name).endsWith("." + fileName))
          .findFirst().orElse(names.isEmpty() ? fileName : names.get(0));
    }

    /** For the folder src/maze/model and the prefix "maze.model.", this is src. */
    static Path rootOf(Path folder, String prefix) {
      if (prefix.isEmpty() || !folder.endsWith(prefix.replace('.', '/'))) return folder;
      Path root = folder;
      for (int i = prefix.split("\\.").length; i > 0; i--) root = root.getParent();
      return root;
    }

    /** Adds this class and the classes inside it, if they have main(), main(String[]) or main(String...). */
    static void addMains(Tree tree, String prefix, Source source, Map<String, Source> mains) {
      if (!(tree instanceof ClassTree)) return;
      String name = prefix + ((ClassTree) tree).getSimpleName();
      for (Tree member : ((ClassTree) tree).getMembers()) {
        if (member instanceof MethodTree && ((MethodTree) member).getName().contentEquals("main")
            && ((MethodTree) member).getParameters().toString().matches("|.*String.*(\\[]|\\.\\.\\.).*")) {
          mains.putIfAbsent(name, source);
        }
        addMains(member, name + "$", source, mains);
      }
    }

    /** Files are named from the folder that holds them all, so that the record does not show the user's folders. */
    void nameFiles() {
      Path common = roots.iterator().next();
      for (Source source : units.keySet()) {
        while (!source.path.startsWith(common) && common.getParent() != null) common = common.getParent();
      }
      for (Source source : units.keySet()) source.name = common.relativize(source.path).toString().replace('\\', '/');
    }

    String errorText() {
      return errors.stream().limit(100).map(Object::toString).collect(Collectors.joining("\n"));
    }

    Json syntaxErrorEnding() {
      Diagnostic<? extends JavaFileObject> first = errors.get(0);
      Json ending = new Json().text("kind", "syntax-error").text("message", first.getMessage(null));
      return first.getLineNumber() > 0 ? locate(ending, sourceOf(first.getSource()), first.getLineNumber()) : ending;
    }

    Json locate(Json json, Source source, long line) {
      return json.raw("line", line).text("file", source == mainFile ? null : source.name);
    }

    /**
     * Compiles the rewritten program. Whatever the compiler refuses is left out of the next attempt: a variable that
     * has no value yet, or the probes of a method that has become too large. The last resort is the original.
     */
    Map<String, ByteArrayOutputStream> compileWithProbes(Tracer tracer) {
      Source bridge = files.sourceAt(Path.of("$maze", "$.java"));
      bridge.text = Launcher.bridgeSource();
      List<Source> sources = new ArrayList<>(units.keySet());
      sources.add(bridge);
      List<Rewriter> rewriters = new ArrayList<>();
      units.forEach((source, unit) -> rewriters.add(new Rewriter(this, source, unit, tracer)));
      for (boolean isLastAttempt = false; ; ) {
        for (Rewriter rewriter : rewriters) rewriter.rewrite();
        files.classes.clear();
        if (compiles(sources)) break;
        if (isLastAttempt) throw new UsageError("The program could not be compiled.\n" + errorText());
        boolean hasChanged = false;
        for (Rewriter rewriter : rewriters) hasChanged |= rewriter.avoid(errors);
        isLastAttempt = !hasChanged;
        if (isLastAttempt) rewriters.forEach(rewriter -> rewriter.isFileSkipped = true);
      }
      for (Rewriter rewriter : rewriters) rewriter.reportSkipped();
      return files.classes;
    }

    boolean compiles(List<Source> sources) {
      try {
        return task(sources).call();
      } catch (RuntimeException compilerCrash) {
        return false;
      }
    }
  }

  // ---------------------------------------------------------------------------------------------------------------
  // Step 2: rewriting
  // ---------------------------------------------------------------------------------------------------------------

  /** Text that is put into a source file. */
  static class Edit {
    /** Where the text goes in the original, and where that is in the rewritten file. */
    int position;
    int newPosition;
    /** How many characters of the original it replaces. */
    int removed;
    String text;
    /** Set if the text only reads a variable, and so can be left out by itself. */
    String variableKey;
  }

  /** A variable that is shown. An outer one is a field, or belongs to the method around a lambda. */
  static class Variable {
    final String name;
    final String code;
    final boolean isOuter;

    Variable(String name, String code, boolean isOuter) {
      this.name = name;
      this.code = code;
      this.isOuter = isOuter;
    }
  }

  /** A method, a constructor or a lambda with a block. */
  static class Routine {
    Tree tree;
    String name;
    Source source;
    boolean isConstructor;
    /** Whether it is given a Graphics. Such a call, and all that it calls, is left out of the record. */
    boolean paints;
    /** The local variables that are in scope where the rewriter is. */
    final List<Variable> locals = new ArrayList<>();
    final Map<String, Variable> outer = new LinkedHashMap<>();
  }

  /** A place in the program, and the variables whose values its probe is given. */
  static class Site {
    int line;
    Routine routine;
    final List<Variable> variables = new ArrayList<>();
  }

  /** An expression that may use a table or a list, such as a[i], cell.wall or queue.add(x). */
  static class Operation {
    /** The source text of the array or the collection, and of the whole expression. */
    String name;
    String text;
    /** "[]", a method's name, or a field's name after a dot. */
    String member;
    int operandCount;
    boolean reads = true;
    boolean writes;
    /** Whether a probe also sees the result. */
    boolean hasResult;
    int cellsRecorded;
  }

  /**
   * Adds probes to one file. In outline, "int f(int r) { return a[r]; }" becomes:
   *
   * <pre>
   * int f(int r) { at(CALL, r); try {
   *   at(LINE, r); int result = pass(ARRAY, a)[pass(INDEX, r)]; at(RESULT, result); return result;
   * } finally { at(RETURN); } }
   * </pre>
   *
   * The method "pass" returns what it is given, so the program's own code still does every read, write and call.
   *
   * Probes are used because Java's debugger interface is too slow, and sees no reads of arrays.
   */
  static class Rewriter extends TreePathScanner<Void, Void> {
    /** How a probe names the class of Launcher.bridgeSource. The dollar signs keep it apart from your own names. */
    static final String BRIDGE = "$maze.$.";

    final Program program;
    final Source source;
    final CompilationUnitTree unit;
    final Tracer tracer;
    final Trees trees;
    final Types types;

    // What the compiler refused in earlier attempts.
    final Set<String> refusedVariables = new HashSet<>();
    final Set<Routine> withoutOperations = new HashSet<>();
    final Set<Routine> skipped = new LinkedHashSet<>();
    boolean isFileSkipped;

    final Map<Tree, Routine> routines = new LinkedHashMap<>();
    /** For an expression, the probes that its value must pass through, outermost first. */
    final Map<Tree, List<Integer>> passes = new HashMap<>();
    List<Edit> edits;
    /** The routine that is being rewritten, or null where no probes are added. */
    Routine routine;

    Rewriter(Program program, Source source, CompilationUnitTree unit, Tracer tracer) {
      this.program = program;
      this.source = source;
      this.unit = unit;
      this.tracer = tracer;
      trees = Trees.instance(program.analysis);
      types = program.analysis.getTypes();
    }

    void rewrite() {
      edits = new ArrayList<>();
      passes.clear();
      try {
        if (!isFileSkipped) scan(new TreePath(unit), null);
      } catch (RuntimeException | StackOverflowError unexpected) {
        isFileSkipped = true;
        edits.clear();
      }
      // The sort is stable, so edits at one position stay in the order in which they were made.
      edits.sort(Comparator.comparingInt(edit -> edit.position));
      source.edits = edits;
    }

    /** Plans to leave out what caused this file's errors. Returns whether the next attempt will differ. */
    boolean avoid(List<Diagnostic<? extends JavaFileObject>> errors) {
      boolean hasChanged = false;
      Set<Routine> failed = new HashSet<>();
      for (Diagnostic<? extends JavaFileObject> error : errors) {
        if (isFileSkipped || error.getSource() == null || program.sourceOf(error.getSource()) != source) continue;
        hasChanged = true;
        // The error's position is in the rewritten text. This finds the same spot in the original.
        long position = error.getPosition();
        String variableKey = null;
        for (Edit edit : edits) {
          if (edit.newPosition > error.getPosition()) break;
          long beyond = error.getPosition() - edit.newPosition - edit.text.length();
          position = edit.position + Math.max(0, beyond);
          variableKey = beyond < 0 ? edit.variableKey : null;
        }
        Routine innermost = null;
        for (Routine each : routines.values()) {
          if (start(each.tree) <= position && position < end(each.tree) && !skipped.contains(each)) innermost = each;
        }
        if (variableKey != null) refusedVariables.add(variableKey);
        else if (innermost != null) failed.add(innermost);
        else isFileSkipped = true;
      }
      // A routine first loses the probes of its operations. If it fails again, it loses all of them.
      for (Routine each : failed) if (!withoutOperations.add(each)) skipped.add(each);
      return hasChanged;
    }

    void reportSkipped() {
      String warning = "MazeRecord: %s will run, but it cannot be recorded.%n";
      if (isFileSkipped) MESSAGES.printf(warning, source.name);
      else skipped.forEach(each -> MESSAGES.printf(warning, each.name));
    }

    int start(Tree tree) {
      return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    /** This is negative for code that the compiler has made up, such as a default constructor. */
    int end(Tree tree) {
      return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    String textOf(Tree tree) {
      return source.text.substring(start(tree), end(tree)).replaceAll("\\s+", " ");
    }

    TreePath pathTo(Tree child) {
      return new TreePath(getCurrentPath(), child);
    }

    Edit insert(int position, String text) {
      Edit edit = new Edit();
      edit.position = position;
      edit.text = text;
      edits.add(edit);
      return edit;
    }

    /** Inserts an expression that gives the visible variables to the tracer. Its value is always true. */
    void insertProbe(int position, int linePosition, BiConsumer<Site, Object[]> action) {
      Site site = new Site();
      site.line = (int) unit.getLineMap().getLineNumber(linePosition);
      site.routine = routine;
      int id = tracer.register(values -> action.accept(site, (Object[]) values));
      insert(position, "(!" + BRIDGE + "on||" + BRIDGE + "at(" + id + ",new java.lang.Object[]{");
      List<Variable> visible = new ArrayList<>(routine.locals);
      visible.addAll(routine.outer.values());
      for (Variable variable : visible) {
        String key = position + " " + variable.code;
        if (refusedVariables.contains(key)) continue;
        site.variables.add(variable);
        insert(position, variable.code + ",").variableKey = key;
      }
      insert(position, "}))");
    }

    void insertProbeStatement(int position, int linePosition, BiConsumer<Site, Object[]> action) {
      insert(position, "if(");
      insertProbe(position, linePosition, action);
      insert(position, "){}");
    }

    /** Every node of the syntax tree comes through here, in the order of the source. */
    @Override
    public Void scan(Tree tree, Void unused) {
      if (tree == null) return null;
      if (routine == null || end(tree) < 0) return super.scan(tree, null);
      Tree parent = getCurrentPath().getLeaf();
      Tree body = loopBody(parent);
      Tree condition = loopCondition(parent);
      boolean isListed = statementsOf(parent) != null;
      boolean needsBraces = tree instanceof StatementTree && !isListed
          && (tree == body || parent instanceof IfTree || parent instanceof CaseTree);
      int localCount = routine.locals.size();

      // In "if (a) b();" a probe before b() would become the whole branch.
      if (needsBraces) insert(start(tree), "{");
      // Each turn of a loop is a moment: at its condition, or else at the start of its body.
      if (tree == body && (condition == null || isConstant(condition))) {
        insertProbeStatement(start(tree), start(parent), tracer::line);
      }
      boolean isTest = tree == condition && !isConstant(condition);
      if (isTest) {
        insert(start(tree), "(");
        insertProbe(start(tree), start(tree), tracer::line);
        insert(start(tree), "&&(");
      }
      if ((isListed || needsBraces) && isStep(tree)) insertProbeStatement(start(tree), start(tree), tracer::line);

      List<Integer> ids = passes.getOrDefault(tree, List.of());
      for (int id : ids) insert(start(tree), " " + BRIDGE + "pass(" + id + ",");
      super.scan(tree, null);
      if (!ids.isEmpty()) insert(end(tree), ")".repeat(ids.size()));
      if (isTest) insert(end(tree), "))");
      if (needsBraces) insert(end(tree), "}");

      // A declaration brings a variable into scope. Any other node ends the scope of those declared inside it.
      if (!(tree instanceof VariableTree)) routine.locals.subList(localCount, routine.locals.size()).clear();
      else if (!(parent instanceof LambdaExpressionTree)) declare((VariableTree) tree);
      return null;
    }

    void declare(VariableTree variable) {
      String name = variable.getName().toString();
      if (!name.isEmpty()) routine.locals.add(new Variable(name, name, false));
    }

    /** Whether a moment is recorded before this statement. In "int a, b;" only the first variable is a step. */
    boolean isStep(Tree tree) {
      if (tree instanceof VariableTree) {
        List<? extends Tree> all = statementsOf(getCurrentPath().getLeaf());
        int index = all.indexOf(tree);
        return index == 0 || end(all.get(index - 1)) <= start(tree);
      }
      return tree instanceof StatementTree && !(tree instanceof ClassTree)
          && !tree.getKind().name().matches("BLOCK|EMPTY_STATEMENT|TRY|WHILE_LOOP|DO_WHILE_LOOP");
    }

    /** The statements of a block or of a case with a colon. Otherwise null. */
    static List<? extends Tree> statementsOf(Tree tree) {
      if (tree instanceof BlockTree) return ((BlockTree) tree).getStatements();
      return tree instanceof CaseTree ? ((CaseTree) tree).getStatements() : null;
    }

    static Tree loopBody(Tree tree) {
      if (tree instanceof WhileLoopTree) return ((WhileLoopTree) tree).getStatement();
      if (tree instanceof DoWhileLoopTree) return ((DoWhileLoopTree) tree).getStatement();
      if (tree instanceof ForLoopTree) return ((ForLoopTree) tree).getStatement();
      return tree instanceof EnhancedForLoopTree ? ((EnhancedForLoopTree) tree).getStatement() : null;
    }

    static Tree loopCondition(Tree tree) {
      if (tree instanceof WhileLoopTree) return ((WhileLoopTree) tree).getCondition();
      if (tree instanceof DoWhileLoopTree) return ((DoWhileLoopTree) tree).getCondition();
      return tree instanceof ForLoopTree ? ((ForLoopTree) tree).getCondition() : null;
    }

    /** The compiler knows that "while (true)" never ends by itself. A probe in the condition would hide that. */
    boolean isConstant(Tree tree) {
      if (tree instanceof ParenthesizedTree) return isConstant(((ParenthesizedTree) tree).getExpression());
      if (tree instanceof UnaryTree) return isConstant(((UnaryTree) tree).getExpression());
      if (tree instanceof BinaryTree) {
        return isConstant(((BinaryTree) tree).getLeftOperand()) && isConstant(((BinaryTree) tree).getRightOperand());
      }
      Element element = trees.getElement(pathTo(tree));
      return tree instanceof LiteralTree || hasConstantValue(element);
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
      Routine around = routine;
      routine = null;
      super.visitClass(tree, null);
      routine = around;
      return null;
    }

    @Override
    public Void visitMethod(MethodTree tree, Void unused) {
      if (tree.getBody() == null || end(tree.getBody()) < 0) return null;
      String name = tree.getName().toString();
      if (tree.getReturnType() == null) name = enclosingClasses().get(0).getSimpleName().toString();
      boolean isVoid = tree.getReturnType() == null || tree.getReturnType().toString().equals("void");
      rewriteRoutine(name, tree.getParameters(), tree.getBody(), isVoid);
      return null;
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree tree, Void unused) {
      if (!(tree.getBody() instanceof BlockTree)) return scan(tree.getBody(), null);
      boolean[] isVoid = {true};
      new OwnCodeScanner() {
        @Override
        public Void visitReturn(ReturnTree exit, Void unused) {
          isVoid[0] &= exit.getExpression() == null;
          return null;
        }
      }.scan(pathTo(tree.getBody()), null);
      rewriteRoutine("<lambda>", tree.getParameters(), (BlockTree) tree.getBody(), isVoid[0]);
      return null;
    }

    /** Scans the code of one routine, without the routines inside it. */
    static class OwnCodeScanner extends TreePathScanner<Void, Void> {
      @Override
      public Void visitClass(ClassTree tree, Void unused) {
        return null;
      }

      @Override
      public Void visitLambdaExpression(LambdaExpressionTree tree, Void unused) {
        return tree.getBody() instanceof BlockTree ? null : super.visitLambdaExpression(tree, null);
      }
    }

    /** Puts the body inside try and finally, so that the tracer hears of the call and of every way that it can end. */
    void rewriteRoutine(String name, List<? extends VariableTree> parameters, BlockTree body, boolean isVoid) {
      Tree tree = getCurrentPath().getLeaf();
      Routine around = routine;
      Routine current = routines.computeIfAbsent(tree, key -> new Routine());
      if (skipped.contains(current)) return;
      routine = current;
      routine.tree = tree;
      routine.name = name;
      routine.source = source;
      routine.isConstructor = tree instanceof MethodTree && ((MethodTree) tree).getReturnType() == null;
      routine.paints = parameters.stream()
          .anyMatch(each -> String.valueOf(trees.getTypeMirror(pathTo(each))).startsWith("java.awt.Graphics"));
      routine.locals.clear();
      parameters.forEach(this::declare);
      findOuterVariables(body);

      // Nothing may come before a constructor's call of this(...) or super(...).
      List<StatementTree> statements = new ArrayList<>();
      int begin = start(body) + 1;
      for (StatementTree statement : body.getStatements()) {
        if (end(statement) < 0) continue;
        statements.add(statement);
        if (routine.isConstructor && isConstructorCall(statement)) {
          begin = end(statement);
          statements.clear();
        }
      }
      Tree returnType = tree instanceof MethodTree ? ((MethodTree) tree).getReturnType() : null;
      boolean hasTypePosition = returnType != null && end(returnType) >= 0;
      insertProbeStatement(begin, hasTypePosition ? start(returnType) : start(tree), tracer::call);
      insert(begin, "try{");
      bodyStatements = statements;
      endsWithProbe = isVoid;
      scan(body, null);
      int raise = tracer.register(error -> tracer.raise(current, (Throwable) error));
      int leave = tracer.register(nothing -> tracer.leave(current));
      insert(end(body) - 1, "}catch(java.lang.Throwable $e){throw " + BRIDGE + "rethrow(" + raise + ",$e);}"
          + "finally{" + BRIDGE + "at(" + leave + ",null);}");
      routine = around;
    }

    /** The statements to rewrite in the routine's body that is scanned next, and whether it can run to its end. */
    List<StatementTree> bodyStatements;
    boolean endsWithProbe;

    @Override
    public Void visitBlock(BlockTree block, Void unused) {
      List<StatementTree> statements = bodyStatements;
      bodyStatements = null;
      if (statements == null) return super.visitBlock(block, null);
      if (!endsWithProbe || statements.isEmpty()) return scan(statements, null);
      // One more probe sees what the last statement did. Without "if (true)" the compiler may call it unreachable.
      StatementTree last = statements.remove(statements.size() - 1);
      scan(statements, null);
      boolean isDeclaration = last instanceof VariableTree;
      if (!isDeclaration) insert(start(last), "if(true){");
      scan(last, null);
      if (!isDeclaration) insert(end(last), "}");
      insertProbeStatement(end(block) - 1, start(last), tracer::update);
      return null;
    }

    static boolean isConstructorCall(StatementTree statement) {
      if (!(statement instanceof ExpressionStatementTree)) return false;
      Tree call = ((ExpressionStatementTree) statement).getExpression();
      return call instanceof MethodInvocationTree
          && ((MethodInvocationTree) call).getMethodSelect().toString().matches("(?s)this|(.*\\.)?super");
    }

    /** Finds the fields that the routine uses, and the variables that it captures. */
    void findOuterVariables(BlockTree body) {
      Set<Element> declared = new HashSet<>();
      new OwnCodeScanner() {
        @Override
        public Void visitVariable(VariableTree tree, Void unused) {
          declared.add(trees.getElement(getCurrentPath()));
          return super.visitVariable(tree, null);
        }

        @Override
        public Void visitIdentifier(IdentifierTree tree, Void unused) {
          Element element = trees.getElement(getCurrentPath());
          String name = tree.getName().toString();
          if (isField(element)) {
            addField(element);
          } else if (element instanceof VariableElement && !element.getKind().isField() && !declared.contains(element)
              && routine.locals.stream().noneMatch(parameter -> parameter.name.equals(name))) {
            routine.outer.put(name, new Variable(name, name, true));
          }
          return null;
        }

        @Override
        public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
          Element element = trees.getElement(getCurrentPath());
          if (isField(element) && (isStatic(element) || tree.getExpression().toString().matches("(\\w+\\.)?this"))) {
            addField(element);
          }
          return super.visitMemberSelect(tree, null);
        }
      }.scan(pathTo(body), null);
    }

    /** Whether this is a field that the student has declared. */
    boolean isField(Element element) {
      return element != null && element.getKind() == ElementKind.FIELD
          && !element.getSimpleName().toString().matches("this|super|class")
          && isOwnClass(element.getEnclosingElement());
    }

    boolean isOwnClass(Element type) {
      return type instanceof TypeElement && trees.getTree(type) != null;
    }

    static boolean isStatic(Element element) {
      return element.getModifiers().contains(javax.lang.model.element.Modifier.STATIC);
    }

    static boolean hasConstantValue(Element element) {
      return element instanceof VariableElement && ((VariableElement) element).getConstantValue() != null;
    }

    static boolean isFinal(Element element) {
      return element.getModifiers().contains(javax.lang.model.element.Modifier.FINAL);
    }

    /** The classes around the current node, innermost first. */
    List<TypeElement> enclosingClasses() {
      List<TypeElement> classes = new ArrayList<>();
      for (TreePath path = getCurrentPath(); path != null; path = path.getParentPath()) {
        if (path.getLeaf() instanceof ClassTree) classes.add((TypeElement) trees.getElement(path));
      }
      return classes;
    }

    boolean has(TypeElement type, Element field) {
      return types.isSubtype(types.erasure(type.asType()), types.erasure(field.getEnclosingElement().asType()));
    }

    void addField(Element field) {
      String name = field.getSimpleName().toString();
      TypeElement owner = (TypeElement) field.getEnclosingElement();
      List<TypeElement> classes = enclosingClasses();
      if (isStatic(field)) {
        // Reading a field would run its class's initializers, perhaps sooner than the program does.
        boolean isInitialized = has(classes.get(0), field) || owner.getQualifiedName().contentEquals(program.mainClass);
        if (!isInitialized && hasActiveInitializer(owner)) return;
        routine.outer.putIfAbsent(name, new Variable(name, owner.getQualifiedName() + "." + name, true));
      } else if (has(classes.get(0), field)) {
        // A constructor's object is one of many, so its fields are not shared with other calls.
        if (routine.isConstructor && isFinal(field)) return;
        routine.outer.put("this." + name, new Variable("this." + name, "this." + name, !routine.isConstructor));
      } else {
        routine.outer.putIfAbsent("this." + name, new Variable("this." + name, name, true));
      }
    }

    /** Whether initializing a class may do more than store constants and make empty arrays and collections. */
    boolean hasActiveInitializer(TypeElement type) {
      for (Tree member : trees.getTree(type).getMembers()) {
        if (member instanceof BlockTree && ((BlockTree) member).isStatic()) return true;
        if (!(member instanceof VariableTree)) continue;
        if (!((VariableTree) member).getModifiers().toString().contains("static")) continue;
        String value = String.valueOf(((VariableTree) member).getInitializer());
        if (value.matches("(?s).*[.(].*") && !value.matches("new \\w+<.*>\\(\\)")) return true;
      }
      return false;
    }

    @Override
    public Void visitReturn(ReturnTree tree, Void unused) {
      boolean isMethodResult = routine != null && routine.tree instanceof MethodTree && tree.getExpression() != null;
      if (!isMethodResult) return super.visitReturn(tree, null);
      // "return x;" becomes "{ Type $result = x; ...probes... return $result; }".
      insert(start(tree), "{" + ((MethodTree) routine.tree).getReturnType() + " $result=").removed = "return".length();
      super.visitReturn(tree, null);
      insertProbeStatement(end(tree), start(tree), tracer::update);
      int id = tracer.register(tracer::result);
      insert(end(tree), "if(" + BRIDGE + "on)" + BRIDGE + "at(" + id + ",$result);return $result;}");
      return null;
    }

    /** An exception is cleaned of the recorder's traces before the program's own catch clause sees it. */
    @Override
    public Void visitTry(TryTree tree, Void unused) {
      if (routine == null || tree.getCatches().isEmpty()) return super.visitTry(tree, null);
      insert(start(tree.getBlock()), "{try");
      scan(tree.getResources(), null);
      scan(tree.getBlock(), null);
      insert(end(tree.getBlock()), "catch(java.lang.NullPointerException $e){throw " + BRIDGE + "rethrow(-1,$e);}}");
      for (CatchTree clause : tree.getCatches()) {
        String name = clause.getParameter().getName().toString();
        if (!name.isEmpty()) insert(start(clause.getBlock()) + 1, BRIDGE + "cleaner.apply(" + name + ");");
        scan(clause, null);
      }
      return scan(tree.getFinallyBlock(), null);
    }

    boolean probesOperations() {
      return routine != null && !withoutOperations.contains(routine) && end(getCurrentPath().getLeaf()) >= 0;
    }

    /** Describes the current node as an operation. If it is assigned to, a probe also sees the assignment finish. */
    Operation operation(String name, String member, int operandCount) {
      Operation operation = new Operation();
      operation.name = name;
      operation.member = member;
      operation.operandCount = operandCount;
      operation.text = textOf(getCurrentPath().getLeaf());
      Tree parent = getCurrentPath().getParentPath().getLeaf();
      if (targetOf(parent) == getCurrentPath().getLeaf()) {
        operation.reads = !(parent instanceof AssignmentTree);
        operation.writes = true;
        passResult(operation, parent);
      }
      return operation;
    }

    /** What an assignment, ++ or -- changes. */
    static Tree targetOf(Tree tree) {
      if (tree instanceof AssignmentTree) return ((AssignmentTree) tree).getVariable();
      if (tree instanceof CompoundAssignmentTree) return ((CompoundAssignmentTree) tree).getVariable();
      boolean isCounting = tree.getKind().name().matches(".*_(INCREMENT|DECREMENT)");
      return isCounting ? ((UnaryTree) tree).getExpression() : null;
    }

    int operandProbe(Operation operation, int index) {
      return tracer.register(value -> tracer.operand(operation, index, value));
    }

    void passOperand(Operation operation, int index, Tree operand) {
      passes.computeIfAbsent(operand, key -> new ArrayList<>()).add(operandProbe(operation, index));
    }

    void passResult(Operation operation, Tree whole) {
      operation.hasResult = true;
      int id = tracer.register(value -> tracer.operationDone(operation, value));
      insert(start(whole), " " + BRIDGE + "pass(" + id + ",");
      insert(end(whole), ")");
    }

    @Override
    public Void visitArrayAccess(ArrayAccessTree tree, Void unused) {
      if (probesOperations()) {
        Operation operation = operation(textOf(tree.getExpression()), "[]", 2);
        passOperand(operation, 0, tree.getExpression());
        passOperand(operation, 1, tree.getIndex());
      }
      return super.visitArrayAccess(tree, null);
    }

    /** Whether the current node is a field that could make a table, as "wall" does in maze[r][c].wall. */
    boolean isCellField(Element field) {
      if (!probesOperations() || !isField(field) || isStatic(field) || hasConstantValue(field)) return false;
      if (routine.isConstructor && isFinal(field)) return false;
      Element type = types.asElement(field.asType());
      if (field.asType().getKind().isPrimitive()) return true;
      if (type == null) return false;
      return type.getKind() == ElementKind.ENUM
          || type.toString().matches("java\\.lang\\.(String|Boolean|Character|Integer)");
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
      if (isCellField(trees.getElement(getCurrentPath())) && !textOf(tree.getExpression()).endsWith("super")) {
        passOperand(operation(textOf(tree.getExpression()), "." + tree.getIdentifier(), 1), 0, tree.getExpression());
      }
      return super.visitMemberSelect(tree, null);
    }

    @Override
    public Void visitIdentifier(IdentifierTree tree, Void unused) {
      Element field = trees.getElement(getCurrentPath());
      if (isCellField(field) && has(enclosingClasses().get(0), field)) {
        int id = operandProbe(operation("this", "." + tree.getName(), 1), 0);
        insert(start(tree), " " + BRIDGE + "pass(" + id + ",this).");
      }
      return null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
      Element method = trees.getElement(getCurrentPath());
      boolean isOnObject = tree.getMethodSelect() instanceof MemberSelectTree
          && method instanceof ExecutableElement && !isStatic(method);
      if (probesOperations() && isOnObject) {
        Tree receiver = ((MemberSelectTree) tree.getMethodSelect()).getExpression();
        if (!textOf(receiver).endsWith("super")) probeCall(tree, receiver, (ExecutableElement) method);
      }
      return super.visitMethodInvocation(tree, null);
    }

    /** Adds probes to a call that looks into a collection or changes it, such as seen.contains(x) or stack.pop(). */
    void probeCall(MethodInvocationTree call, Tree receiver, ExecutableElement method) {
      String name = method.getSimpleName().toString();
      Element owner = method.getEnclosingElement();
      List<? extends Tree> arguments = call.getArguments();
      // The compiler writes a record's accessors, so there is no body in which a probe could see the field.
      if (owner.getKind().name().equals("RECORD") && arguments.isEmpty() && trees.getTree(method) == null) {
        passOperand(operation(textOf(receiver), "." + name, 1), 0, receiver);
        return;
      }
      boolean isCollection = owner.toString().matches("java\\.util\\..*|java\\.lang\\.(\\w*String\\w*|CharSequence)")
          ? Tables.METHODS.matcher(name).matches()
          : Tables.OWN_LIST.matcher(owner.getSimpleName()).find() && Tables.CHANGES.matcher(name).matches();
      if (!isCollection || arguments.size() > 2 || method.isVarArgs()) return;
      for (Tree each : arguments) {
        if (each instanceof LambdaExpressionTree || each instanceof MemberReferenceTree) return;
      }
      Operation operation = operation(textOf(receiver), name, 1 + arguments.size());
      if (method.getReturnType().getKind() != TypeKind.VOID) passResult(operation, call);
      passOperand(operation, 0, receiver);
      for (int i = 0; i < arguments.size(); i++) passOperand(operation, i + 1, arguments.get(i));
    }
  }

  // ---------------------------------------------------------------------------------------------------------------
  // Step 3: running
  // ---------------------------------------------------------------------------------------------------------------

  /** Runs the rewritten program as the java command would run the original. */
  static class Launcher {
    /** Probes need room on the stack, so the program gets a large one. The tracer limits the depth of its calls. */
    static final long STACK_BYTES = 8 << 20;
    static final int USUAL_DEPTH = 20_000;

    /**
     * Code in a package cannot name MazeRecord, so the probes reach the tracer through this small class. It has one
     * "pass" for each primitive type, so that list.remove(1) does not become list.remove(Integer.valueOf(1)).
     */
    static String bridgeSource() {
      StringBuilder code = new StringBuilder("package $maze; public class $ {"
          + "public static boolean on;"
          + "public static java.util.function.ObjIntConsumer<Object> tracer;"
          + "public static java.util.function.UnaryOperator<Throwable> cleaner;"
          + "public static boolean at(int id, Object value) { if (on) tracer.accept(value, id); return true; }"
          + "public static <T extends Throwable> Error rethrow(int id, Throwable error) throws T {"
          + "  try { if (id >= 0) at(id, error); error = cleaner.apply(error); } catch (StackOverflowError full) {}"
          + "  throw (T) error; }");
      for (String type : "boolean byte char short int long float double T".split(" ")) {
        code.append(String.format(
            "public static %s %s pass(int id, %2$s value) { if (on) at(id, value); return value; }",
            type.equals("T") ? "<T>" : "", type));
      }
      return code + "}";
    }

    static void run(Program program, Map<String, ByteArrayOutputStream> classes, Tracer tracer, List<String> arguments)
        throws Exception {
      ClassLoader loader = loaderFor(classes, program.roots);
      Method main = mainMethod(loader.loadClass(program.mainClass));
      Class<?> bridge = loader.loadClass("$maze.$");
      bridge.getField("tracer").set(null, (ObjIntConsumer<Object>) tracer::onProbe);
      bridge.getField("cleaner").set(null, (UnaryOperator<Throwable>) tracer::clean);
      tracer.start(bridge.getField("on"));
      System.setOut(copying(System.out, "stdout", tracer));
      System.setErr(copying(System.err, "stderr", tracer));
      // A thread with no name would take "Thread-0" from the program's first thread.
      Runtime.getRuntime().addShutdownHook(new Thread(() -> tracer.finishAtExit(wasInterrupted()), "MazeRecord"));
      runMain(main, loader, tracer, arguments);
    }

    static void runMain(Method main, ClassLoader loader, Tracer tracer, List<String> arguments) throws Exception {
      boolean[] hasFailed = {false};
      Runnable body = () -> {
        try {
          invoke(main, arguments);
        } catch (ReflectiveOperationException | LinkageError thrown) {
          hasFailed[0] = true;
          Throwable error = tracer.clean(thrown instanceof InvocationTargetException ? thrown.getCause() : thrown);
          tracer.failure = error;
          Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), error);
        }
      };
      boolean hasOwnStackSize = ProcessHandle.current().info().commandLine().orElse("").contains(" -Xss");
      Thread thread = new Thread(null, body, "main", hasOwnStackSize ? 0 : STACK_BYTES);
      if (!hasOwnStackSize) tracer.depthLimited = thread;
      thread.setContextClassLoader(loader);
      thread.start();
      thread.join();
      if (!hasFailed[0]) return;
      // Java waits for the program's other threads, even after main has failed.
      for (Thread other : Thread.getAllStackTraces().keySet()) {
        if (!other.isDaemon() && other != Thread.currentThread()) other.join();
      }
      System.exit(1);
    }

    static ClassLoader loaderFor(Map<String, ByteArrayOutputStream> classes, Set<Path> roots) throws IOException {
      List<URL> folders = new ArrayList<>();
      for (Path root : roots) folders.add(root.toUri().toURL());
      return new URLClassLoader(folders.toArray(new URL[0]), ClassLoader.getSystemClassLoader()) {
        /** The rewritten classes come first, since the folder may hold older class files. */
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
          if (!classes.containsKey(name)) return super.loadClass(name, resolve);
          Class<?> loaded = findLoadedClass(name);
          if (loaded != null) return loaded;
          byte[] bytes = classes.get(name).toByteArray();
          return defineClass(name, bytes, 0, bytes.length);
        }
      };
    }

    /** Since Java 25, main need not be public or static, and need not have a parameter. */
    static Method mainMethod(Class<?> type) {
      boolean isLenient = Runtime.version().feature() >= 25;
      return Stream.of(type.getDeclaredMethods())
          .filter(method -> method.getName().equals("main"))
          .filter(method -> Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class})
              || isLenient && method.getParameterCount() == 0)
          .filter(method -> isLenient
              || Modifier.isStatic(method.getModifiers()) && Modifier.isPublic(method.getModifiers()))
          .max(Comparator.comparingInt(Method::getParameterCount))
          .orElseThrow(() -> new UsageError("Declare the main method of " + type.getName() + " as: " + MAIN_METHOD));
    }

    static void invoke(Method main, List<String> arguments) throws ReflectiveOperationException {
      Object instance = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        instance = constructor.newInstance();
      }
      main.setAccessible(true);
      if (main.getParameterCount() == 0) main.invoke(instance);
      else main.invoke(instance, (Object) arguments.toArray(new String[0]));
    }

    /** A stream that prints as the original does, and also gives the text to the tracer. */
    static PrintStream copying(PrintStream original, String name, Tracer tracer) {
      String encoding = System.getProperty(name + ".encoding", System.getProperty("sun." + name + ".encoding"));
      boolean isKnown = encoding != null && Charset.isSupported(encoding);
      Charset charset = isKnown ? Charset.forName(encoding) : Charset.defaultCharset();
      return new PrintStream(new OutputStream() {
        @Override
        public void write(int oneByte) {
          write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
          original.write(bytes, offset, length);
          if (tracer.isRecording) tracer.print(new String(bytes, offset, length, charset));
        }

        @Override
        public void flush() {
          original.flush();
        }
      }, true, charset);
    }

    /** Java handles Ctrl+C in a thread that is named after the signal. */
    static boolean wasInterrupted() {
      return Thread.getAllStackTraces().keySet().stream().anyMatch(each -> each.getName().matches("SIG\\w+ handler"));
    }
  }

  // ---------------------------------------------------------------------------------------------------------------
  // Step 4: recording
  // ---------------------------------------------------------------------------------------------------------------

  /** One call of a routine. */
  static class Frame {
    Site site;
    Object[] values;
    int line;
    /** How many calls of the same thread lead here, counting this one but no constructors. */
    int level;
    /** The variables as they were last recorded, as JSON. */
    Map<Variable, String> recorded = Map.of();
    /** False while another thread has taken this frame's place in the record. */
    boolean isInRecord;
    boolean hasFailed;
    boolean hasResult;
    Object result;
  }

  /** What the tracer knows about one of the program's threads. */
  static class ThreadState {
    final List<Frame> frames = new ArrayList<>();
    /** The operations that have begun, each with its operands so far. */
    final List<PendingOperation> pending = new ArrayList<>();
    /** How many painting methods are running. */
    int painting;
    boolean isInTracer;
    /** The source text of the last expression that a probe found to be null. */
    String lastNull;

    Frame top() {
      return frames.isEmpty() ? null : frames.get(frames.size() - 1);
    }
  }

  /** In a[f(i)], the probe of "a" comes before all that f does, and the probe of the index comes after it. */
  static class PendingOperation {
    Operation operation;
    Object[] operands;
    Consumer<Object> whenDone;
  }

  /** Turns what the probes report into "moments": each is a call, a line, a return or an exception. */
  static class Tracer {
    static final int MAX_ACCESSES = 2_000_000;
    static final long MAX_RECORD_LENGTH = Math.min(100_000_000, Runtime.getRuntime().maxMemory() / 4);
    /** Whole paths are looked for after only this many calls of each routine, so that recording stays fast. */
    static final int MAX_CALLS_WITH_PATHS = 4;

    final Program program;
    final Options options;
    final Path out;
    final List<Consumer<Object>> probes = new ArrayList<>();
    final ThreadLocal<ThreadState> threads = ThreadLocal.withInitial(ThreadState::new);
    final ReentrantLock lock = new ReentrantLock();
    final Tables tables = new Tables(this);
    final GridsAndPaths gridsAndPaths = new GridsAndPaths();
    final Map<Routine, Integer> outermostCalls = new HashMap<>();

    final List<String> moments = new ArrayList<>();
    /** The record has one stack. A thread's calls go on top of those of the thread that ran before it. */
    final List<Frame> stack = new ArrayList<>();
    final List<String> accesses = new ArrayList<>();
    final StringBuffer output = new StringBuffer();
    int outputLength;
    int accessCount;
    long recordLength;

    volatile boolean isRecording;
    volatile Throwable failure;
    boolean isWritten;
    Field probeSwitch;
    Thread depthLimited;
    Throwable lastCleaned;

    Tracer(Program program, Options options) {
      this.program = program;
      this.options = options;
      out = options.out != null ? options.out : Path.of(program.mainClass.replaceAll(".*\\.", "") + ".record.json");
      Path folder = out.toAbsolutePath().getParent();
      if (Files.isDirectory(out) || !Files.isDirectory(folder) || !Files.isWritable(Files.exists(out) ? out : folder)) {
        throw new UsageError("The record cannot be written to " + out + ". Choose another file with --out.");
      }
    }

    /** Gives a probe the number by which the rewritten program calls it. */
    int register(Consumer<Object> probe) {
      probes.add(probe);
      return probes.size() - 1;
    }

    void start(Field probeSwitch) throws IllegalAccessException {
      this.probeSwitch = probeSwitch;
      probeSwitch.set(null, true);
      isRecording = true;
      // Java has no top level, but a record begins with one.
      store(new Json().text("kind", "call").raw("line", 1).text("name", ""));
    }

    /** Every probe of every thread comes through here, one at a time. */
    void onProbe(Object value, int id) {
      ThreadState thread = threads.get();
      if (thread.isInTracer || !acquireLock()) return;
      thread.isInTracer = true;
      try {
        if (!isRecording) return;
        probes.get(id).accept(value);
        if (outputLength > MAX_OUTPUT) stopAtLimit("too-loud");
        else if (isFull()) stopAtLimit("too-long");
      } catch (RuntimeException changedMeanwhile) {
        // Another thread may change a collection while the tracer reads it. That must not harm the program.
      } finally {
        thread.isInTracer = false;
        lock.unlock();
      }
    }

    /** Gives up after a while: the thread that has the lock may be waiting for a collection that this thread holds. */
    boolean acquireLock() {
      if (lock.tryLock()) return true;
      for (long end = System.nanoTime() + 2_000_000_000L; isRecording && System.nanoTime() < end; Thread.yield()) {
        if (lock.tryLock()) return true;
      }
      return false;
    }

    /** Leaves room for the moment that carries the last output. */
    boolean isFull() {
      return moments.size() >= options.moments - 1 || accessCount > MAX_ACCESSES || recordLength > MAX_RECORD_LENGTH;
    }

    void call(Site site, Object[] values) {
      ThreadState thread = threads.get();
      if (thread.frames.size() >= Launcher.USUAL_DEPTH && Thread.currentThread() == depthLimited) {
        throw new StackOverflowError();
      }
      Frame caller = thread.top();
      Frame frame = new Frame();
      frame.site = site;
      frame.values = values;
      frame.line = site.line;
      frame.level = (caller == null ? 0 : caller.level) + (site.routine.isConstructor ? 0 : 1);
      thread.frames.add(frame);
      if (site.routine.paints) thread.painting++;
      if (thread.painting > 0) return;
      resume(thread);
      if (!isOutermost(frame)) return;
      tables.outermostCalls++;
      int callCount = outermostCalls.merge(site.routine, 1, Integer::sum);
      if (callCount <= MAX_CALLS_WITH_PATHS) gridsAndPaths.recopyBlankGrids(moments.size() - 1);
    }

    /** Whether this is main, or a call that main made. */
    static boolean isOutermost(Frame frame) {
      return frame.level <= (frame.site.routine.isConstructor ? 1 : 2);
    }

    void line(Site site, Object[] values) {
      ThreadState thread = threads.get();
      Frame frame = frameOf(site.routine);
      if (frame == null || thread.painting > 0) return;
      resume(thread);
      frame.site = site;
      frame.values = values;
      frame.line = site.line;
      record(frame, "line");
    }

    /** Takes the variables' new values, without a moment. */
    void update(Site site, Object[] values) {
      Frame frame = frameOf(site.routine);
      if (frame == null) return;
      frame.site = site;
      frame.values = values;
    }

    void result(Object value) {
      Frame frame = threads.get().top();
      frame.hasResult = true;
      frame.result = value;
    }

    void raise(Routine routine, Throwable error) {
      Frame frame = frameOf(routine);
      if (frame == null) return;
      frame.hasFailed = true;
      // An exception that ends a worker thread or an event handler is the ending of the run, unless main fails too.
      boolean leavesProgram = threads.get().frames.size() == 1 && !Thread.currentThread().getName().equals("main");
      boolean isHarmless = routine.paints || error instanceof InterruptedException;
      if (leavesProgram && failure == null && !isHarmless) failure = clean(error);
    }

    void leave(Routine routine) {
      if (frameOf(routine) != null) endTopFrame(threads.get());
    }

    /** The running call of a routine. After a stack overflow, the calls above it may not have reported their end. */
    Frame frameOf(Routine routine) {
      ThreadState thread = threads.get();
      int index = thread.frames.size() - 1;
      while (index >= 0 && thread.frames.get(index).site.routine != routine) index--;
      if (index < 0) return null;
      while (thread.frames.size() > index + 1) {
        thread.top().hasFailed = true;
        endTopFrame(thread);
      }
      return thread.top();
    }

    void endTopFrame(ThreadState thread) {
      Frame frame = thread.top();
      if (thread.painting == 0) {
        resume(thread);
        int callCount = outermostCalls.getOrDefault(frame.site.routine, 0);
        if (isOutermost(frame) && callCount <= MAX_CALLS_WITH_PATHS) findPaths(frame);
        pop(frame.hasFailed ? "raise" : "return");
      }
      if (frame.site.routine.paints) thread.painting--;
      thread.frames.remove(thread.frames.size() - 1);
    }

    /** Puts a thread's calls on top of the record's stack. Other threads' calls are recorded as returning, for now. */
    void resume(ThreadState thread) {
      int kept = thread.frames.size();
      while (kept > 0 && !thread.frames.get(kept - 1).isInRecord) kept--;
      while (kept > 0 && stack.get(stack.size() - 1) != thread.frames.get(kept - 1)) pop("return");
      for (int i = kept; i < thread.frames.size(); i++) {
        Frame frame = thread.frames.get(i);
        frame.recorded = Map.of();
        record(frame, "call");
        stack.add(frame);
        frame.isInRecord = true;
      }
    }

    void pop(String kind) {
      Frame frame = stack.get(stack.size() - 1);
      record(frame, kind);
      stack.remove(stack.size() - 1);
      frame.isInRecord = false;
    }

    void findPaths(Frame frame) {
      if (frame.hasResult) gridsAndPaths.findPaths(frame.site.routine.name, frame.result, moments.size(), true);
      for (int i = 0; i < frame.values.length; i++) {
        gridsAndPaths.findPaths(frame.site.variables.get(i).name, frame.values[i], moments.size(), false);
      }
    }

    /** Stores a moment, with the variables that differ from the frame's last moment. */
    void record(Frame frame, String kind) {
      if (isFull()) return;
      Json own = new Json();
      Json outer = new Json();
      Map<Variable, String> now = new LinkedHashMap<>();
      for (int i = 0; i < frame.values.length; i++) {
        Variable variable = frame.site.variables.get(i);
        String value = Values.toJson(frame.values[i]);
        now.put(variable, value);
        if (value.equals(frame.recorded.get(variable))) continue;
        (variable.isOuter ? outer : own).raw(variable.name, value);
        gridsAndPaths.findGrids(variable.name, frame.values[i], moments.size());
      }
      for (Variable old : frame.recorded.keySet()) {
        boolean isGone = !now.containsKey(old) && now.keySet().stream().noneMatch(each -> each.name.equals(old.name));
        if (isGone) own.raw(old.name, "null");
      }
      Json moment = program.locate(new Json().text("kind", kind), frame.site.routine.source, frame.line);
      if (kind.equals("call")) moment.text("name", frame.site.routine.name);
      if (kind.equals("return") && frame.hasResult) moment.raw("value", Values.toJson(frame.result));
      store(moment.object("changes", own).object("outer", outer));
      frame.recorded = now;
    }

    void store(Json moment) {
      String printed = output.toString();
      if (!printed.isEmpty()) moment.text("output", printed.replace("\r\n", "\n"));
      if (!accesses.isEmpty()) moment.raw("accesses", Json.list(accesses));
      String json = moment.toString();
      moments.add(json);
      recordLength += json.length();
      output.delete(0, printed.length());
      accesses.clear();
    }

    void print(String text) {
      synchronized (output) {
        output.append(text, 0, Math.max(0, Math.min(text.length(), MAX_OUTPUT - outputLength)));
        outputLength = Math.min(outputLength + text.length(), MAX_OUTPUT + 1);
      }
    }

    void addAccess(String json) {
      accessCount++;
      accesses.add(json);
    }

    /** Collects an operation's operands. When they are all there, the program is about to do the operation. */
    void operand(Operation operation, int index, Object value) {
      ThreadState thread = threads.get();
      if (index == 0) thread.lastNull = value == null ? operation.name : null;
      if (thread.painting > 0) return;
      PendingOperation pending = index == 0 ? new PendingOperation() : takePending(thread, operation);
      if (index == 0) {
        pending.operation = operation;
        pending.operands = new Object[operation.operandCount];
      }
      pending.operands[index] = value;
      boolean isComplete = index == operation.operandCount - 1;
      if (!isComplete || operation.hasResult) thread.pending.add(pending);
      if (!isComplete || pending.operands[0] == null) return;
      thread.lastNull = null;
      pending.whenDone = tables.before(operation, pending.operands);
      if (!operation.hasResult && pending.whenDone != null) pending.whenDone.accept(null);
    }

    void operationDone(Operation operation, Object result) {
      ThreadState thread = threads.get();
      if (result == null) thread.lastNull = operation.text;
      if (thread.painting > 0) return;
      PendingOperation pending = takePending(thread, operation);
      if (pending.whenDone != null) pending.whenDone.accept(result);
    }

    /** Operations above the wanted one were cut short by an exception. */
    static PendingOperation takePending(ThreadState thread, Operation operation) {
      while (true) {
        PendingOperation last = thread.pending.remove(thread.pending.size() - 1);
        if (last.operation == operation) return last;
      }
    }

    /** Returns the exception as it would be without the recorder. */
    Throwable clean(Throwable error) {
      if (error == lastCleaned) return error;
      if (error.getClass() == NullPointerException.class && String.valueOf(error.getMessage()).contains("$maze")) {
        String expression = isRecording ? threads.get().lastNull : null;
        String reason = expression == null ? "" : " because \"" + expression + "\" is null";
        Throwable original = error;
        error = new NullPointerException(original.getMessage().split(" because ")[0] + reason);
        error.setStackTrace(original.getStackTrace());
      }
      Throwable cause = error;
      for (int i = 0; cause != null && i < 10; i++, cause = cause.getCause()) {
        cause.setStackTrace(withoutRecorder(cause.getStackTrace()));
      }
      lastCleaned = error;
      return error;
    }

    /** The recorder's calls are at both ends of a stack trace: the probes above the program, and the launcher below. */
    static StackTraceElement[] withoutRecorder(StackTraceElement[] trace) {
      int from = 0;
      for (int i = 0; i < trace.length; i++) if (trace[i].getClassName().startsWith("$maze")) from = i + 1;
      int to = from;
      while (to < trace.length && !trace[to].getClassName().startsWith("MazeRecord$")) to++;
      if (to < trace.length) while (to > from && trace[to - 1].getModuleName() != null) to--;
      return Arrays.copyOfRange(trace, from, to);
    }

    void stopAtLimit(String kind) {
      finish(locate(new Json().text("kind", kind)));
      if (options.endsAtLimit) Runtime.getRuntime().halt(0);
      MESSAGES.println("MazeRecord: The run is too long to record whole. The program goes on without being recorded.");
    }

    Json locate(Json json) {
      if (stack.isEmpty()) return json.raw("line", 1);
      Frame frame = stack.get(stack.size() - 1);
      return program.locate(json, frame.site.routine.source, frame.line);
    }

    void finishAtExit(boolean wasInterrupted) {
      // A probe that never returns must not keep the program from ending.
      acquireLock();
      threads.get().isInTracer = true;
      if (isRecording && !wasInterrupted) {
        for (Frame frame : stack) if (isOutermost(frame)) findPaths(frame);
        while (!stack.isEmpty()) pop("return");
        if (!isFull()) store(new Json().text("kind", failure == null ? "return" : "raise").raw("line", 1));
      }
      if (failure != null) finish(endingOf(failure));
      else if (wasInterrupted) finish(locate(new Json().text("kind", "stopped")));
      else finish(new Json().text("kind", "finished"));
    }

    Json endingOf(Throwable thrown) {
      boolean isWrapped = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null;
      Throwable error = isWrapped ? thrown.getCause() : thrown;
      String kind = "exception";
      if (error instanceof StackOverflowError) kind = "too-deep";
      if (error instanceof OutOfMemoryError) kind = "out-of-memory";
      String detail = Values.isFromJdk(error.getClass(), "getMessage") ? error.getMessage() : null;
      String message = error.getClass().getName() + (detail == null ? "" : ": " + detail);
      Json ending = new Json().text("kind", kind).text("message", message);
      for (StackTraceElement call : error.getStackTrace()) {
        // Only the JDK's own classes are in a module.
        if (call.getModuleName() != null || call.getLineNumber() <= 0) continue;
        for (Source source : program.units.keySet()) {
          if (source.path.getFileName().toString().equals(call.getFileName())) {
            return program.locate(ending, source, call.getLineNumber());
          }
        }
      }
      return ending;
    }

    /** Stops recording, and writes the record. Only the first call does anything. */
    synchronized void finish(Json ending) {
      if (isWritten) return;
      isWritten = true;
      isRecording = false;
      if (output.length() > 0 || !accesses.isEmpty()) store(locate(new Json().text("kind", "line")));
      try {
        if (probeSwitch != null) probeSwitch.set(null, false);
        write(ending);
        // With --out the caller chose the file, which may be a temporary one.
        if (options.out == null) {
          MESSAGES.println("MazeRecord: The record is written. Drop the file " + out + " on the maze-animator page.");
        }
      } catch (IOException | IllegalAccessException error) {
        MESSAGES.println("MazeRecord: The record could not be written to " + out + ": " + error.getMessage());
      }
      moments.clear();
    }

    void write(Json ending) throws IOException {
      Json files = new Json();
      for (Source source : program.units.keySet()) files.text(source.name, source.text.replaceAll("\r\n?", "\n"));
      Json head = new Json().text("format", "maze-animator-record").raw("version", 1).text("language", "java")
          .text("main", program.mainFile.name).raw("files", files).raw("args", Json.texts(options.arguments));
      // The moments are written one by one, because a copy of them all may not fit in memory.
      try (Writer file = Files.newBufferedWriter(out)) {
        file.write(head.members + ",\"record\":{\"moments\":[");
        for (int i = 0; i < moments.size(); i++) file.write((i == 0 ? "\n" : ",\n") + moments.get(i));
        file.write("],\n\"tables\":" + Json.list(tables.copies) + ",\n\"grids\":" + gridsAndPaths.gridsJson()
            + ",\n\"paths\":" + Json.list(gridsAndPaths.paths.values())
            + ",\n\"notes\":[],\"ending\":" + ending + "}}\n");
      }
    }
  }

  // ---------------------------------------------------------------------------------------------------------------
  // Step 5: reading values
  // ---------------------------------------------------------------------------------------------------------------

  /** Looks into the program's values. It never calls the program's own methods, such as toString or hashCode. */
  static class Values {
    static final int MAX_FIELDS = 12;
    static final int MAX_NUMBERS = 48;
    static final int FEW = 4;
    /** Two or three numbers in a text, such as "2,3", "2-3" or "(2, 3, 1)". */
    static final Pattern PLACE_TEXT =
        Pattern.compile("[(\\[]?(-?\\d{1,9})(?:, ?|[ :;_|x-])(-?\\d{1,9})(?:, ?(-?\\d{1,9}))?[)\\]]?");
    static final List<String> COORDINATES = List.of("row col", "row column", "r c", "x y", "i j");

    /** The fields that can be read: all those of the program's classes, and public ones such as a Point's. */
    static final ClassValue<Map<String, Field>> FIELDS = new ClassValue<>() {
      @Override
      protected Map<String, Field> computeValue(Class<?> type) {
        Map<String, Field> fields = new LinkedHashMap<>();
        if (type.getSuperclass() != null) fields.putAll(get(type.getSuperclass()));
        for (Field field : type.getDeclaredFields()) {
          boolean isOpen = !type.getModule().isNamed() || Modifier.isPublic(field.getModifiers());
          if (isOpen && !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
            fields.put(field.getName(), field);
          }
        }
        return fields;
      }
    };

    /** Whether a collection or a map can be read without running the program's code. */
    static final ClassValue<Boolean> IS_READABLE = new ClassValue<>() {
      @Override
      protected Boolean computeValue(Class<?> type) {
        return isFromJdk(type, "size|iterator|listIterator|get|getLast|entrySet");
      }
    };

    /** Whether none of the program's classes overrides these methods. */
    static boolean isFromJdk(Class<?> type, String methods) {
      for (Class<?> each = type; !each.getModule().isNamed(); each = each.getSuperclass()) {
        for (Method method : each.getDeclaredMethods()) if (method.getName().matches(methods)) return false;
      }
      return true;
    }

    static boolean isWhole(Object value) {
      return value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte;
    }

    static boolean isPlain(Object value) {
      return value == null || isWhole(value) || value instanceof String || value instanceof Character
          || value instanceof Boolean || value instanceof Double || value instanceof Float || value instanceof Enum;
    }

    static boolean isText(Object value) {
      return value instanceof String || value instanceof StringBuilder || value instanceof StringBuffer;
    }

    static String plainText(Object value) {
      return value instanceof Enum ? ((Enum<?>) value).name() : String.valueOf(value);
    }

    /** Arrays are read as lists. Returns null for anything that is not an array or a collection. */
    static Collection<?> itemsOf(Object value) {
      if (value instanceof Object[]) return Arrays.asList((Object[]) value);
      if (value instanceof Collection) return IS_READABLE.get(value.getClass()) ? (Collection<?>) value : null;
      if (value == null || !value.getClass().isArray()) return null;
      return listOf(Array.getLength(value), index -> Array.get(value, index));
    }

    /** What can be indexed: an array, a list or a text. Otherwise null. */
    static List<?> rowOf(Object value) {
      if (isText(value)) return listOf(((CharSequence) value).length(), ((CharSequence) value)::charAt);
      Collection<?> items = itemsOf(value);
      return items instanceof List ? (List<?>) items : null;
    }

    static List<Object> listOf(int size, IntFunction<Object> item) {
      return new AbstractList<>() {
        @Override
        public Object get(int index) {
          return item.apply(index);
        }

        @Override
        public int size() {
          return size;
        }
      };
    }

    static Map<?, ?> mapOf(Object value) {
      return value instanceof Map && IS_READABLE.get(value.getClass()) ? (Map<?, ?>) value : null;
    }

    static Object read(Field field, Object object) {
      try {
        return field == null ? null : field.get(object);
      } catch (IllegalAccessException impossible) {
        throw new IllegalStateException(impossible);
      }
    }

    static Object fieldOf(Object object, String name) {
      return object == null ? null : read(FIELDS.get(object.getClass()).get(name), object);
    }

    /** An object's first fields, by name. */
    static Map<String, Object> fieldsOf(Object object) {
      if (isPlain(object)) return Map.of();
      Map<String, Object> values = new LinkedHashMap<>();
      if (object instanceof Map.Entry && object.getClass().getModule().isNamed()) {
        values.put("key", ((Map.Entry<?, ?>) object).getKey());
        values.put("value", ((Map.Entry<?, ?>) object).getValue());
      }
      for (Field field : FIELDS.get(object.getClass()).values()) {
        if (values.size() < MAX_FIELDS) values.put(field.getName(), read(field, object));
      }
      return values;
    }

    /** A value's text, its whole numbers and its size. The cost does not grow with the size of the value. */
    static String toJson(Object value) {
      if (isWhole(value)) return "{\"text\":\"" + value + "\",\"numbers\":{\"\":" + value + "}}";
      try {
        StringBuilder text = new StringBuilder();
        describe(value, 0, text);
        if (text.length() > MAX_TEXT) text.replace(MAX_TEXT - 1, text.length(), "\u2026");
        Json json = new Json().text("text", text.toString()).object("numbers", numbersOf(value));
        if (itemsOf(value) != null) json.raw("size", itemsOf(value).size());
        if (mapOf(value) != null) json.raw("size", mapOf(value).size());
        return json.toString();
      } catch (RuntimeException changedMeanwhile) {
        return new Json().text("text", "\u2026").toString();
      }
    }

    static void describe(Object value, int depth, StringBuilder text) {
      Collection<?> items = itemsOf(value);
      if (isText(value) || value instanceof Character) {
        CharSequence all = value instanceof Character ? value.toString() : (CharSequence) value;
        char quote = value instanceof Character ? '\'' : '"';
        String start = all.subSequence(0, Math.min(all.length(), MAX_TEXT)).toString();
        text.append(quote).append(start.replace("\n", "\\n").replace("\0", "\\0")).append(quote);
      } else if (isPlain(value) || value instanceof Number && value.getClass().getModule().isNamed()) {
        text.append(plainText(value));
      } else if (depth > 2) {
        text.append('\u2026');
      } else if (items != null) {
        describeAll("[", items, "]", text, item -> describe(item, depth + 1, text));
      } else if (mapOf(value) != null) {
        describeAll("{", mapOf(value).entrySet(), "}", text, entry -> {
          describe(entry.getKey(), depth + 1, text);
          describe(entry.getValue(), depth + 1, text.append('='));
        });
      } else {
        Class<?> type = value.getClass();
        text.append(type.isSynthetic() ? "<lambda>" : type.isAnonymousClass() ? "<anonymous>" : type.getSimpleName());
        Map<String, Object> fields = fieldsOf(value);
        if (fields.isEmpty() || type.isSynthetic()) return;
        describeAll("(", fields.entrySet(), ")", text,
            field -> describe(field.getValue(), depth + 1, text.append(field.getKey()).append('=')));
      }
    }

    static <T> void describeAll(String open, Iterable<T> items, String close, StringBuilder text, Consumer<T> action) {
      String separator = "";
      text.append(open);
      for (T item : items) {
        if (text.length() > MAX_TEXT) return;
        text.append(separator);
        action.accept(item);
        separator = ", ";
      }
      text.append(close);
    }

    /** The whole numbers in a value, by access path, such as ".row" or "[0]". The nearest come first. */
    static Json numbersOf(Object root) {
      Json numbers = new Json();
      List<String> paths = new ArrayList<>(List.of(""));
      List<Object> values = new ArrayList<>();
      values.add(root);
      for (int depth = 0, next = 0; depth <= 3; depth++) {
        for (int end = values.size(); next < end; next++) {
          String path = paths.get(next);
          Object value = values.get(next);
          if (isWhole(value)) numbers.raw(path, value);
          else if (depth < 3 && values.size() <= MAX_NUMBERS) forEachPart(value, (step, part) -> {
            paths.add(path + step);
            values.add(part);
          });
        }
      }
      return numbers;
    }

    /** A collection of more than a few items gives only its last. */
    static void forEachPart(Object value, BiConsumer<String, Object> action) {
      Collection<?> items = value instanceof String ? numbersInText((String) value) : itemsOf(value);
      if (items == null) {
        fieldsOf(value).forEach((name, part) -> action.accept("." + name, part));
      } else if (items.size() <= FEW) {
        int index = 0;
        for (Object item : items) action.accept("[" + index++ + "]", item);
      } else if (items instanceof List) {
        action.accept("[-1]", ((List<?>) items).get(items.size() - 1));
      } else if (items instanceof Deque) {
        action.accept("[-1]", ((Deque<?>) items).getLast());
      }
    }

    /** The numbers of a text such as "2,3" or "(2, 3)", or null. */
    static List<Integer> numbersInText(String text) {
      Matcher match = PLACE_TEXT.matcher(text);
      if (!match.matches()) return null;
      List<Integer> numbers = new ArrayList<>();
      for (int group = 1; group <= 3 && match.group(group) != null; group++) {
        numbers.add(Integer.valueOf(match.group(group)));
      }
      return numbers;
    }

    /** The coordinates in {2, 3}, "2,3", Cell(row=2, col=3) or Node(cell=Cell(row=2, col=3)). Otherwise null. */
    static List<Integer> placeOf(Object value, boolean mayNest) {
      if (value instanceof String) return numbersInText((String) value);
      Collection<?> items = itemsOf(value);
      if (items != null) {
        if (items.size() < 2 || items.size() > 3) return null;
        List<Integer> numbers = wholeNumbersIn(items);
        return numbers.size() == items.size() ? numbers : null;
      }
      Map<String, Object> fields = fieldsOf(value);
      for (String pair : COORDINATES) {
        List<Object> named = new ArrayList<>();
        fields.forEach((name, part) -> {
          if (pair.startsWith(name + " ") || pair.endsWith(" " + name)) named.add(part);
        });
        if (wholeNumbersIn(named).size() == 2) return wholeNumbersIn(named);
      }
      for (Object part : fields.values()) {
        if (!mayNest || part == null || part.getClass() == value.getClass()) continue;
        List<Integer> place = placeOf(part, false);
        if (place != null) return place;
      }
      List<Integer> numbers = wholeNumbersIn(fields.values());
      return numbers.size() >= 2 ? numbers.subList(0, 2) : null;
    }

    static List<Integer> wholeNumbersIn(Collection<?> values) {
      List<Integer> numbers = new ArrayList<>();
      for (Object value : values) if (isWhole(value)) numbers.add(((Number) value).intValue());
      return numbers;
    }

    /** The short text that stands for a value in a table. */
    static String symbolOf(Object value) {
      if (!isPlain(value)) {
        Collection<?> items = itemsOf(value);
        if (items == null) return "{\u2026}";
        if (items.size() > 6 || !items.stream().allMatch(Values::isPlain)) return "[\u2026]";
        return symbolOf(items.stream().map(Values::plainText).collect(Collectors.joining(", ", "[", "]")));
      }
      String text = plainText(value);
      return text.length() > 24 ? text.substring(0, 24) : text;
    }
  }

  // ---------------------------------------------------------------------------------------------------------------
  // Step 6: finding mazes
  // ---------------------------------------------------------------------------------------------------------------

  /** Something that the program looks things up in by place: rows, one field of rows of objects, a set or a map. */
  static class Table {
    int id = -1;
    String name;
    Object source;
    String field;
    boolean isKeyed;
    /** What the record says that the table holds. With this copy, a change that no probe saw can be noticed. */
    List<List<String>> rows;
    Map<List<Integer>, String> entries;
    int size;
    boolean isStale;
    int comparedAt;
    /** Accesses pay for comparing the whole table with its copy, so that the time stays in proportion to them. */
    int credit = 5000;
    final Set<Operation> readers = new HashSet<>();
    final Map<String, Table> fields = new HashMap<>();

    String recordedAt(int first, int second) {
      if (isKeyed) return entries.get(List.of(first, second));
      return Tables.has(rows, first) && Tables.has(rows.get(first), second) ? rows.get(first).get(second) : null;
    }
  }

  /** Where a row or a cell object was last seen. */
  static class Position {
    final Object rows;
    final String name;
    final int first;
    final int second;

    Position(Object rows, String name, int first, int second) {
      this.rows = rows;
      this.name = name;
      this.first = first;
      this.second = second;
    }
  }

  /** Records the program's tables, its reads and writes of them, and the places that join and leave its lists. */
  static class Tables {
    static final Pattern ADDS = Pattern.compile("(add|offer)(First|Last|Element)?|push|enqueue|insert");
    static final Pattern TAKES = Pattern.compile("(remove|poll)(First|Last|Min)?|pop|dequeue|take|delMin|extractMin");
    static final Pattern CHANGES = Pattern.compile(ADDS + "|" + TAKES);
    static final Pattern METHODS = Pattern.compile(CHANGES
        + "|get|getOrDefault|elementAt|charAt|set|setCharAt|put|putIfAbsent|contains|containsKey|addAll|clear");
    /** The names that students give to their own collection classes. */
    static final Pattern OWN_LIST = Pattern.compile("Stack|Queue|Deque|Heap|List|PQ");
    /** One place in the program may bring only so many new tables into the record. */
    static final int CELLS_PER_OPERATION = 50_000;
    static final int MAX_ITEMS = 1000;

    final Tracer tracer;
    final List<String> copies = new ArrayList<>();
    // These maps compare by identity, so they never call the program's equals or hashCode.
    final Map<Object, Table> rowTables = new IdentityHashMap<>();
    final Map<Object, Table> keyedTables = new IdentityHashMap<>();
    final Map<Object, Position> rowPositions = new IdentityHashMap<>();
    final Map<Object, Position> cellPositions = new IdentityHashMap<>();
    final Map<Object, Integer> listIds = new IdentityHashMap<>();
    int tableCount;
    int listCount;
    int cellsLeft = 8 * MAX_CELLS;
    int outermostCalls;

    Tables(Tracer tracer) {
      this.tracer = tracer;
    }

    static boolean has(List<?> list, int index) {
      return list != null && index >= 0 && index < list.size();
    }

    /** Called just before an operation. Returns what to do with its result, or null. */
    Consumer<Object> before(Operation operation, Object[] operands) {
      Object holder = operands[0];
      String member = operation.member;
      Object key = operands.length > 1 ? operands[1] : null;
      if (member.startsWith(".")) return field(operation, holder);
      if (member.equals("[]")) {
        int index = key instanceof Character ? (Character) key : ((Number) key).intValue();
        return item(operation, holder, index, operation.writes);
      }
      boolean isKeyed = holder instanceof Map || holder instanceof Set || member.equals("contains");
      if (isKeyed) return keyed(operation, operands);
      boolean isSet = member.equals("set") || member.equals("setCharAt");
      boolean isGet = member.equals("get") || member.equals("charAt") || member.equals("elementAt");
      if (!isSet && !isGet) return listChange(operation, operands);
      if (!(key instanceof Integer)) return null;
      operation.reads = isGet;
      Consumer<Object> write = item(operation, holder, (Integer) key, isSet);
      // setCharAt has no result, so its write is recorded beforehand.
      return write == null ? null : result -> write.accept(operands[2]);
    }

    /** holder[index]. For a write, returns what records it. */
    Consumer<Object> item(Operation operation, Object holder, int index, boolean writes) {
      List<?> items = Values.rowOf(holder);
      if (items == null) return null;
      boolean exists = has(items, index);
      Object value = exists ? items.get(index) : null;
      if (exists && value == null) tracer.threads.get().lastNull = operation.text;
      Position row = rowPositions.get(holder);
      boolean isRow = row != null && itemAt(row.rows, row.first) == holder;
      Table table = isRow ? tableOf(rowTables, row.rows, row.name, operation) : null;
      if (table != null) {
        String symbol = exists ? Values.symbolOf(value) : null;
        noteCell(value, table, row.first, index);
        if (operation.reads) read(table, operation, row.first, index, symbol);
        else table.isStale |= !Objects.equals(symbol, table.recordedAt(row.first, index));
      }
      if (Values.rowOf(value) != null) {
        if (rowPositions.size() > MAX_CELLS) rowPositions.clear();
        rowPositions.put(value, new Position(holder, operation.name, index, 0));
      } else if (!exists && Values.rowOf(itemAt(holder, 0)) != null) {
        Table rows = tableOf(rowTables, holder, operation.name, operation);
        if (rows != null) read(rows, operation, index, null, null);
      }
      if (!writes || !exists) return null;
      return given -> {
        Object now = operation.writes ? items.get(index) : given;
        if (table != null) {
          noteCell(now, table, row.first, index);
          write(table, row.first, index, Values.symbolOf(now));
        }
        if (rowTables.containsKey(holder)) replaceRow(rowTables.get(holder), index, value, now);
      };
    }

    static Object itemAt(Object holder, int index) {
      List<?> items = Values.rowOf(holder);
      return has(items, index) ? items.get(index) : null;
    }

    /** A program marks a row that is a String by replacing the row. */
    void replaceRow(Table table, int first, Object before, Object now) {
      boolean areTexts = before instanceof String && now instanceof String;
      if (!areTexts || ((String) before).length() != ((String) now).length()) {
        table.isStale = true;
        return;
      }
      for (int i = 0; i < ((String) now).length(); i++) {
        char symbol = ((String) now).charAt(i);
        if (symbol != ((String) before).charAt(i)) write(table, first, i, String.valueOf(symbol));
      }
    }

    /** An object that is in several tables belongs to the first. */
    void noteCell(Object cell, Table table, int first, int second) {
      if (Values.isPlain(cell) || Values.itemsOf(cell) != null || positionOf(cell) != null) return;
      cellPositions.put(cell, new Position(table.source, table.name, first, second));
    }

    Position positionOf(Object cell) {
      Position position = cellPositions.isEmpty() ? null : cellPositions.get(cell);
      if (position == null) return null;
      return itemAt(itemAt(position.rows, position.first), position.second) == cell ? position : null;
    }

    /** cell.field, where the cell is in a table. */
    Consumer<Object> field(Operation operation, Object cell) {
      String field = operation.member.substring(1);
      Object value = Values.fieldOf(cell, field);
      if (value == null) tracer.threads.get().lastNull = operation.text;
      Position at = positionOf(cell);
      Table cells = at == null ? null : rowTables.get(at.rows);
      if (cells == null || !Values.isPlain(value)) return null;
      if (!Values.FIELDS.get(cell.getClass()).containsKey(field)) return null;
      Table table = cells.fields.computeIfAbsent(field,
          key -> begin(at.rows, cells.name + "." + field, field, false, operation));
      if (table == null) return null;
      if (operation.reads) read(table, operation, at.first, at.second, Values.symbolOf(value));
      if (!operation.writes) return null;
      return result -> write(table, at.first, at.second, Values.symbolOf(Values.fieldOf(cell, field)));
    }

    /** The place that a key stands for, or null. */
    List<Integer> placeOf(Object key) {
      Position cell = positionOf(key);
      List<Integer> place = cell != null ? List.of(cell.first, cell.second) : Values.placeOf(key, true);
      return place != null && place.size() == 2 ? place : null;
    }

    /** A method of a set or a map, or the search of a list. Only the result of the call says what is there. */
    Consumer<Object> keyed(Operation operation, Object[] operands) {
      Object holder = operands[0];
      String member = operation.member;
      List<Integer> place = operands.length > 1 && !member.equals("addAll") ? placeOf(operands[1]) : null;
      if (place == null || Values.itemsOf(holder) == null && Values.mapOf(holder) == null) {
        if (keyedTables.containsKey(holder)) keyedTables.get(holder).isStale = true;
        return null;
      }
      Table table = tableOf(keyedTables, holder, operation.name, operation);
      if (table == null) return null;
      int first = place.get(0);
      int second = place.get(1);
      return result -> {
        String recorded = table.recordedAt(first, second);
        boolean isTrue = Boolean.TRUE.equals(result);
        boolean isPut = member.equals("put") || member.equals("putIfAbsent") && result == null;
        String found = !isTrue ? null : Objects.requireNonNullElse(recorded, "true");
        if (isPut) write(table, first, second, Values.symbolOf(operands[2]));
        else if (member.equals("remove")) write(table, first, second, null);
        else if (member.equals("add") && isTrue) write(table, first, second, "true");
        else if (member.equals("add")) read(table, operation, first, second, "true");
        else if (member.startsWith("contains")) read(table, operation, first, second, found);
        else if (member.equals("getOrDefault") && recorded == null) read(table, operation, first, second, null);
        else read(table, operation, first, second, result == null ? null : Values.symbolOf(result));
      };
    }

    /** An item joins or leaves a list, a stack or a queue. */
    Consumer<Object> listChange(Operation operation, Object[] operands) {
      Object list = operands[0];
      Object last = operands[operands.length - 1];
      // If the student's class wraps a collection, that collection is recorded already.
      boolean isWrapper = !(list instanceof Collection)
          && Values.fieldsOf(list).values().stream().anyMatch(part -> part instanceof Collection);
      if (isWrapper) return null;
      if (TAKES.matcher(operation.member).matches()) {
        return result -> {
          if (!Boolean.FALSE.equals(result)) change("take", list, result instanceof Boolean ? last : result);
        };
      }
      if (ADDS.matcher(operation.member).matches()) {
        change("add", list, list instanceof Collection || operands.length == 1 ? last : operands[1]);
      } else if (operation.member.equals("addAll") && Values.itemsOf(last) != null) {
        Values.itemsOf(last).stream().limit(MAX_ITEMS).forEach(item -> change("add", list, item));
      } else if (operation.member.equals("clear")) {
        listIds.remove(list);
        if (keyedTables.containsKey(list)) keyedTables.get(list).isStale = true;
      }
      return null;
    }

    void change(String kind, Object list, Object item) {
      boolean isNew = !listIds.containsKey(list);
      Integer id = listId(list, item);
      if (id == null) return;
      // A take is seen after the item has left, so it was not among the list's first items.
      if (isNew && kind.equals("take")) recordItem("add", id, item);
      recordItem(kind, id, item);
      List<Integer> place = keyedTables.containsKey(list) ? placeOf(item) : null;
      if (place != null) write(keyedTables.get(list), place.get(0), place.get(1), kind.equals("add") ? "true" : null);
    }

    /** A list is recorded from the first item with two numbers that joins or leaves it. */
    Integer listId(Object list, Object item) {
      if (listIds.containsKey(list) || Values.numbersOf(item).size < 2) return listIds.get(list);
      int id = listCount++;
      listIds.put(list, id);
      Collection<?> items = Values.itemsOf(list);
      if (items != null) items.stream().limit(MAX_ITEMS).forEach(each -> recordItem("add", id, each));
      return id;
    }

    void recordItem(String kind, int id, Object item) {
      Json numbers = Values.numbersOf(item);
      if (numbers.size >= 2) tracer.addAccess("[\"" + kind + "\"," + id + "," + numbers + "]");
    }

    Table tableOf(Map<Object, Table> known, Object source, String name, Operation operation) {
      return known.computeIfAbsent(source, key -> begin(source, name, null, known == keyedTables, operation));
    }

    /** Begins to record a table. Returns null if it is too large, or if this operation has begun too many. */
    Table begin(Object source, String name, String field, boolean isKeyed, Operation operation) {
      if (operation.cellsRecorded > CELLS_PER_OPERATION) return null;
      Table table = new Table();
      table.source = source;
      table.name = name;
      table.field = field;
      table.isKeyed = isKeyed;
      table.readers.add(operation);
      copy(table);
      int cost = table.id < 0 ? table.size : Math.min(table.size, CELLS_PER_OPERATION / 4);
      operation.cellsRecorded += Math.max(200, cost);
      return table.id < 0 ? null : table;
    }

    /** The table is recorded again before the read, if it has changed in a way that no probe saw. */
    void read(Table table, Operation operation, int first, Integer second, String symbol) {
      if (second != null) table.isStale |= !Objects.equals(symbol, table.recordedAt(first, second));
      boolean mayDiffer = table.isStale || table.comparedAt != outermostCalls;
      if (table.readers.add(operation)) {
        copy(table);
      } else if (mayDiffer && table.credit >= table.size) {
        copy(table);
        table.credit -= table.size;
      }
      access("read", table, first, second, symbol);
    }

    void write(Table table, int first, int second, String symbol) {
      if (table.isKeyed) table.entries.compute(List.of(first, second), (place, before) -> symbol);
      else if (table.recordedAt(first, second) != null) table.rows.get(first).set(second, symbol);
      else table.isStale = true;
      access("write", table, first, second, symbol);
    }

    void access(String kind, Table table, int first, Integer second, String symbol) {
      table.credit += 2;
      tracer.addAccess("[\"" + kind + "\"," + table.id + "," + first + "," + second + "," + Json.quote(symbol) + "]");
    }

    /** Puts the whole table into the record, unless the record has it right. */
    void copy(Table table) {
      if (cellsLeft <= 0) return;
      table.isStale = false;
      table.comparedAt = outermostCalls;
      String contents = table.isKeyed ? copyEntries(table) : copyRows(table);
      if (contents == null) return;
      cellsLeft -= table.size;
      if (table.id < 0) table.id = tableCount++;
      copies.add(new Json().raw("id", table.id).text("name", table.name).raw("moment", tracer.moments.size())
          .raw(table.isKeyed ? "entries" : "rows", contents).toString());
    }

    String copyRows(Table table) {
      List<List<String>> rows = new ArrayList<>();
      table.size = 0;
      for (Object row : Values.rowOf(table.source)) {
        List<?> cells = Objects.requireNonNullElse(Values.rowOf(row), List.of());
        table.size += 1 + cells.size();
        if (table.size > 2 * MAX_CELLS) return null;
        if (!cells.isEmpty()) rowPositions.putIfAbsent(row, new Position(table.source, table.name, rows.size(), 0));
        List<String> symbols = new ArrayList<>();
        for (Object cell : cells) {
          if (table.field == null) noteCell(cell, table, rows.size(), symbols.size());
          symbols.add(Values.symbolOf(table.field == null ? cell : Values.fieldOf(cell, table.field)));
        }
        rows.add(symbols);
      }
      if (rows.equals(table.rows)) return null;
      table.rows = rows;
      return Json.rows(rows);
    }

    String copyEntries(Table table) {
      Map<?, ?> map = Values.mapOf(table.source);
      table.size = map != null ? map.size() : Values.itemsOf(table.source).size();
      if (table.size > MAX_CELLS) return null;
      Map<List<Integer>, String> entries = new LinkedHashMap<>();
      if (map != null) {
        for (Map.Entry<?, ?> entry : map.entrySet()) {
          entries.put(placeOf(entry.getKey()), Values.symbolOf(entry.getValue()));
        }
      } else {
        for (Object key : Values.itemsOf(table.source)) entries.put(placeOf(key), "true");
      }
      entries.remove(null);
      if (entries.equals(table.entries)) return null;
      table.entries = entries;
      List<String> json = new ArrayList<>();
      entries.forEach((at, symbol) -> json.add("[" + at.get(0) + "," + at.get(1) + "," + Json.quote(symbol) + "]"));
      return Json.list(json);
    }
  }

  /** A copy of rows that a variable held, from before any search could mark them. */
  static class Grid {
    String name;
    int moment;
    final List<List<String>> rows = new ArrayList<>();
    /** A new array has the same value everywhere, and gets its walls later. This counts the copies left to make. */
    int recopies;
  }

  /** Finds the grids, and the lists of places, among the program's values. */
  static class GridsAndPaths {
    static final int MAX_GRIDS = 40;
    static final int MAX_GRIDS_PER_NAME = 3;
    static final int MAX_PATHS = 200;

    final List<Grid> grids = new ArrayList<>();
    final Map<Object, Grid> latest = new IdentityHashMap<>();
    final Map<String, Integer> gridCounts = new HashMap<>();
    final Map<String, String> paths = new LinkedHashMap<>();

    /** Looks in a variable that has changed, and in its fields. */
    void findGrids(String name, Object value, int moment) {
      try {
        noteGrid(name, value, moment);
        Values.fieldsOf(value).forEach((field, part) -> noteGrid(name + "." + field, part, moment));
      } catch (ConcurrentModificationException changedMeanwhile) {
        // The grid is looked at again when it next changes.
      }
    }

    void noteGrid(String name, Object value, int moment) {
      Grid grid = Values.itemsOf(value) instanceof List ? latest.get(value) : null;
      boolean hasEnough = latest.size() >= MAX_GRIDS || gridCounts.getOrDefault(name, 0) >= MAX_GRIDS_PER_NAME;
      if (grid == null && hasEnough) return;
      // A list of rows often grows by one row at a time.
      List<List<String>> fresh = rowsOf(value, grid == null ? 0 : grid.rows.size());
      if (fresh.isEmpty()) return;
      if (grid == null) {
        grid = add(name, value);
        grid.recopies = fresh.stream().flatMap(List::stream).distinct().count() == 1 ? 3 : 0;
        gridCounts.merge(name, 1, Integer::sum);
      }
      grid.moment = moment;
      grid.rows.addAll(fresh);
    }

    Grid add(String name, Object value) {
      Grid grid = new Grid();
      grid.name = name;
      grids.add(grid);
      latest.put(value, grid);
      return grid;
    }

    /** The rows from an index on, or none if the value is not a whole grid of plain values. */
    static List<List<String>> rowsOf(Object value, int from) {
      List<?> rows = Values.isText(value) ? null : Values.rowOf(value);
      if (rows == null || rows.size() < 2 || rows.size() <= from) return List.of();
      List<?> first = Values.rowOf(rows.get(0));
      List<?> last = Values.rowOf(rows.get(rows.size() - 1));
      if (first == null || last == null || first.size() < 2 || last.size() < first.size()) return List.of();
      if ((long) rows.size() * first.size() > MAX_CELLS || !Values.isPlain(first.get(0))) return List.of();
      // A list of short arrays, or of texts such as "2,3", holds places.
      if (value instanceof List && Values.placeOf(rows.get(0), false) != null) return List.of();
      List<List<String>> copy = new ArrayList<>();
      for (Object row : rows.subList(from, rows.size())) {
        if (Values.rowOf(row) == null) return List.of();
        copy.add(Values.rowOf(row).stream().map(Values::symbolOf).collect(Collectors.toList()));
      }
      return copy;
    }

    void recopyBlankGrids(int moment) {
      new IdentityHashMap<>(latest).forEach((value, before) -> {
        List<List<String>> rows = before.recopies > 0 ? rowsOf(value, 0) : List.of();
        if (rows.isEmpty() || rows.equals(before.rows)) return;
        Grid grid = add(before.name, value);
        grid.moment = moment;
        grid.recopies = before.recopies - 1;
        grid.rows.addAll(rows);
      });
    }

    String gridsJson() {
      return Json.list(grids.stream()
          .map(grid -> new Json().text("name", grid.name).raw("moment", grid.moment).raw("rows", Json.rows(grid.rows)))
          .map(Json::toString)
          .collect(Collectors.toList()));
    }

    /** Looks in a value, and in its fields. */
    void findPaths(String name, Object value, int moment, boolean isReturned) {
      try {
        notePath(name, value, moment, isReturned);
        Values.fieldsOf(value).forEach((field, part) -> notePath(name + "." + field, part, moment, isReturned));
      } catch (ConcurrentModificationException changedMeanwhile) {
        // A list that another thread is changing is not a finished path.
      }
    }

    /** Keeps the latest path under each name. */
    void notePath(String name, Object value, int moment, boolean isReturned) {
      paths.remove(isReturned + name);
      Collection<?> items = Values.itemsOf(value);
      if (!(items instanceof List || items instanceof Deque || items instanceof LinkedHashSet)) return;
      if (items.isEmpty() || items.size() > MAX_CELLS || paths.size() >= MAX_PATHS) return;
      List<String> places = new ArrayList<>();
      for (Object item : items) {
        List<Integer> place = Values.placeOf(item, true);
        if (place == null) return;
        places.add(place.toString());
      }
      paths.put(isReturned + name, new Json().text("name", name).raw("moment", moment).raw("isReturned", isReturned)
          .raw("places", Json.list(places)).toString());
    }
  }

  // ---------------------------------------------------------------------------------------------------------------
  // JSON
  // ---------------------------------------------------------------------------------------------------------------

  /** Builds the text of a JSON object. */
  static class Json {
    final StringBuilder members = new StringBuilder("{");
    int size;

    /** Adds a member whose value is JSON already, or a number or a boolean. */
    Json raw(String name, Object json) {
      members.append(size++ == 0 ? "" : ",").append(quote(name)).append(':').append(json);
      return this;
    }

    /** Adds a text, unless it is null. */
    Json text(String name, String text) {
      return text == null ? this : raw(name, quote(text));
    }

    /** Adds an object, unless it is empty. */
    Json object(String name, Json object) {
      return object.size == 0 ? this : raw(name, object);
    }

    @Override
    public String toString() {
      return members + "}";
    }

    static String list(Collection<String> json) {
      return "[" + String.join(",", json) + "]";
    }

    static String texts(List<String> texts) {
      return list(texts.stream().map(Json::quote).collect(Collectors.toList()));
    }

    static String rows(List<List<String>> rows) {
      return list(rows.stream().map(Json::texts).collect(Collectors.toList()));
    }

    static String quote(String text) {
      if (text == null) return "null";
      StringBuilder json = new StringBuilder(text.length() + 8).append('"');
      for (int i = 0; i < text.length(); i++) {
        char next = text.charAt(i);
        if (next == '"' || next == '\\') json.append('\\').append(next);
        else if (next == '\n') json.append("\\n");
        else if (next < ' ' || next > '~') json.append("\\u").append(Integer.toHexString(0x10000 + next), 1, 5);
        else json.append(next);
      }
      return json.append('"').toString();
    }
  }
}
