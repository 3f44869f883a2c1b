#include "toolchain/languages/Java.h"

#include "core/Encoding.h"
#include "core/Resource.h"
#include "core/Text.h"
#include "core/source/CSource.h"
#include "platform/SupervisorProcess.h"
#include "toolchain/BuildSteps.h"
#include "toolchain/ToolCheck.h"

#include <QDataStream>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace ringside {
namespace {

constexpr auto givenClasses = "ringside-given-classes";

bool isClassFile(const BotFile& file) {
    return file.content.startsWith("\xCA\xFE\xBA\xBE");
}

/// How surely a class is meant to be started.
enum class MainMethod : std::uint8_t {
    None,
    /// It has or calls a main that the Java which it was compiled for does not start. A later one may, and
    /// otherwise Java says best what is wrong.
    Doubtful,
    Startable,
};

/// What is needed of a class file (The Java Virtual Machine Specification, 4.1 and 4.4 to 4.7).
class ClassFacts {
public:
    explicit ClassFacts(const QByteArray& bytes) : m_stream(bytes) {
        m_stream.skipRawData(6);
        const int version = readShort();
        readConstants();
        readShort();
        name = QString::fromUtf8(m_texts.value(m_classes.value(readShort())));
        readShort();
        m_stream.skipRawData(2 * readShort());
        if (m_texts.key("main") != 0 && m_texts.key(withArguments) != 0)
            main = MainMethod::Doubtful;
        // The fields, and then the methods. A field's descriptor is never that of a method.
        for (int table = 0; table < 2; ++table) {
            for (int count = readShort(); count > 0 && m_stream.status() == QDataStream::Ok; --count)
                main = std::max(main, readMember(version));
        }
    }

    QString name; ///< "org/example/Seven"
    MainMethod main = MainMethod::None;

private:
    static constexpr auto withArguments = "([Ljava/lang/String;)V";

    int readShort() {
        quint16 value = 0;
        m_stream >> value;
        return value;
    }

    void readConstants() {
        enum Tag : std::uint8_t { Utf8 = 1, Long = 5, Double = 6, Class = 7 };
        // The sizes of the constants by tag; a Utf8's is that of its length.
        static constexpr std::array<int, 21> sizes{0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                                   4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        for (int index = 1, count = readShort(); index < count && m_stream.status() == QDataStream::Ok;
             ++index) {
            quint8 tag = 0;
            m_stream >> tag;
            if (tag == Utf8)
                m_texts[index] = m_stream.device()->read(readShort());
            else if (tag == Class)
                m_classes[index] = readShort();
            else
                m_stream.skipRawData(tag < sizes.size() ? sizes[tag] : 0);
            index += tag == Long || tag == Double ? 1 : 0;
        }
    }

    MainMethod readMember(int version) {
        enum Access : std::uint8_t { Public = 1, Private = 2, Static = 8 };
        constexpr int java25 = 69;
        const int access = readShort();
        const QByteArray member = m_texts.value(readShort());
        const QByteArray descriptor = m_texts.value(readShort());
        for (int count = readShort(); count > 0 && m_stream.status() == QDataStream::Ok; --count) {
            readShort();
            qint32 size = 0;
            m_stream >> size;
            m_stream.skipRawData(std::max(size, 0));
        }
        const bool takesArguments = descriptor == withArguments;
        if (member != "main" || (access & Private) != 0 || (!takesArguments && descriptor != "()V"))
            return MainMethod::None;
        const bool isClassic = takesArguments && (access & Public) != 0 && (access & Static) != 0;
        return isClassic || version >= java25 ? MainMethod::Startable : MainMethod::Doubtful;
    }

    QDataStream m_stream;
    QHash<int, QByteArray> m_texts;
    QHash<int, int> m_classes;
};

/// The class with a main method that is named like `entry`, or else the first that has one.
QString mainClassAmong(const BotFiles& files, const QString& entry) {
    QString found;
    std::pair best(MainMethod::None, true);
    for (const BotFile& file : files) {
        const ClassFacts facts(isClassFile(file) ? file.content : QByteArray());
        const std::pair rank(facts.main, facts.name.section(u'/', -1) == QFileInfo(entry).completeBaseName());
        // Of several that are named so, the last.
        if (rank > best || (rank == best && rank.second && !found.isEmpty())) {
            best = rank;
            found = facts.name;
        }
    }
    if (found.isEmpty())
        throw BuildFailure({"no-bot-found", Status::Rejected,
                            Text::deferred("No class has a method public static void main(String[] args)."),
                            entry});
    return found.replace(u'/', u'.');
}

QStringList javaCommand(const BuildOptions& options) {
    // A quarter of the memory is left for the JVM itself. Few threads, however many processors there are.
    const qint64 heap = options.limits.memoryBytes / mebibyte * 3 / 4;
    return {"java",
            "-Xms4m",
            QString("-Xmx%1m").arg(heap),
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:ActiveProcessorCount=2"};
}

QString classPath(const BotFiles& files) {
    return (QStringList{"ringside-classes"} + pathsEndingWith(files, {".jar"}) << givenClasses).join(u':');
}

/// Puts each of `classes` where its own name says, below `folder`, wherever it was handed in.
void placeClasses(const BotFiles& classes, const QString& folder, BotFiles& files) {
    for (const BotFile& file : classes) {
        const QString name = isClassFile(file) ? ClassFacts(file.content).name : QString();
        if (!name.isEmpty() && !name.contains(u'.') && !name.contains(QChar::Null))
            files.push_back({folder + u'/' + name.left(200) + ".class", file.content});
    }
}

BotFiles withoutClasses(BotFiles files) {
    std::erase_if(files, isClassFile);
    return files;
}

Program runningClasses(BotFiles files, const BotFiles& classes, const QString& entry,
                       const BuildOptions& options) {
    placeClasses(classes, "ringside-classes", files);
    const QStringList command =
        javaCommand(options) + QStringList{"-cp", classPath(files) + ":.", mainClassAmong(classes, entry)};
    return programOf(std::move(files), command);
}

/// javac wants a public class in a file of its name, which "Bot(1).java" and "kim.java" have lost.
void nameAfterPublicClass(BotFile& file, const BotFiles& files) {
    static const QRegularExpression publicClass(
        R"((*ANYCRLF)^public\s+(?:(?:final|abstract)\s+)?class\s+(\w+))",
        QRegularExpression::MultilineOption);
    QStringList names;
    for (const QRegularExpressionMatch& match : publicClass.globalMatch(QString::fromUtf8(file.content)))
        names << match.captured(1);
    if (names.size() != 1)
        return;
    const QString path = file.path.left(file.path.lastIndexOf(u'/') + 1) + names.first() + ".java";
    if (std::ranges::count(files, path, &BotFile::path) == 0)
        file.path = path;
}

QStringList javaPackageOf(const BotFile& file) {
    static const QRegularExpression declaration(R"((*ANYCRLF)^\s*package\s+([\w.]+)\s*;)",
                                                QRegularExpression::MultilineOption);
    if (isClassFile(file))
        return ClassFacts(file.content).name.section(u'/', 0, -2).split(u'/', Qt::SkipEmptyParts);
    return file.path.endsWith(".java")
               ? declaration.match(decodeText(file.content)).captured(1).split(u'.', Qt::SkipEmptyParts)
               : QStringList();
}

/// The files that it runs among, and the classes that were compiled.
std::pair<BotFiles, BotFiles> compileJava(const BotSource& source, const BuildOptions& options) {
    // A course may hand out some classes without their source. Those with one are compiled again.
    BotFiles given = withoutClasses(source.files);
    placeClasses(source.files, givenClasses, given);
    BotFiles files = given;
    for (BotFile& file : files) {
        if (file.path.endsWith(".java")) {
            file.content = decodeText(file.content).toUtf8();
            nameAfterPublicClass(file, files);
        }
    }
    const QStringList command = QStringList{"javac",
                                            "-J-XX:+UseSerialGC",
                                            "-J-XX:TieredStopAtLevel=1",
                                            "-J-Xmx700m",
                                            "-encoding",
                                            "UTF-8",
                                            "-g",
                                            "-nowarn",
                                            "-proc:none",
                                            "-cp",
                                            classPath(files),
                                            "-d",
                                            "out"} +
                                pathsEndingWith(files, {".java"});
    return {given, runBuild({files, {command}, {}}, options)};
}

Program buildJavaSources(const BotSource& source, const BuildOptions& options) {
    const auto [given, classes] = compileJava(source, options);
    return runningClasses(given, classes, source.entry, options);
}

Program buildJavaArchive(const BotSource& source, const BuildOptions& options) {
    const QString archive = "./" + source.entry;
    // Looking inside, for an archive that names no main class, needs the JDK.
    if (!findProgram("jar").isEmpty()) {
        requireWorking("jar", options.builder);
        const BotFiles contents =
            runBuild({source.files, {{"sh", "-c", R"(cd out && jar xf "../$0")", archive}}, {}}, options);
        const auto manifest = std::ranges::find(contents, QString("META-INF/MANIFEST.MF"), &BotFile::path);
        if (manifest == contents.end() || !manifest->content.contains("Main-Class:"))
            return programOf(source.files,
                             javaCommand(options) + QStringList{"-cp", classPath(source.files),
                                                                mainClassAmong(contents, source.entry)});
    }
    return programOf(source.files, javaCommand(options) + QStringList{"-jar", archive});
}

} // namespace

QString javaClassNameOf(const BotFile& file) {
    static const QRegularExpression anyClass(R"((*ANYCRLF)^(?:final\s+)?class\s+(\w+))",
                                             QRegularExpression::MultilineOption);
    BotFile named{file.path, decodeText(file.content).toUtf8()};
    nameAfterPublicClass(named, {});
    QString name = QFileInfo(named.path).completeBaseName();
    if (const QString code = QString::fromUtf8(named.content);
        !code.contains(QRegularExpression(R"(\bclass\s+)" + QRegularExpression::escape(name) + R"(\b)")))
        name = anyClass.match(code).captured(1);
    return (javaPackageOf(file) << name).join(u'.');
}

Program buildJavaClass(const BotSource& source, const BuildOptions& options) {
    BotSource host;
    for (const QString& name : QDir(":/java").entryList())
        host.files.push_back({name, readResource("java/" + name)});
    auto [files, classes] = compileJava(source, options);
    placeClasses(withOutputs(classes, compileJava(host, options).second), "ringside-classes", files);
    // The JVM's own messages would be taken for answers.
    const QStringList command =
        javaCommand(options) + QStringList{"-Xlog:disable", "-XX:+DisplayVMOutputToStderr",
                                           "-cp",           classPath(files) + ":.",
                                           "RingsideBot",   javaClassNameOf(*source.entryFile())};
    return programOf(std::move(files), command);
}

Language javaSources() {
    return {
        .name = "Java",
        .owns = [](const BotFile& file) { return file.path.endsWith(".java"); },
        .starts = [](const BotFile& file) { return CSource(file.content).mentions("main"); },
        .build = buildJavaSources,
        .packageOf = javaPackageOf,
        .layout = {"Java"},
        .starterKey = "java",
        .tools =
            {{.names = {"javac"},
              .package = "default-jdk-headless",
              .build = {"", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-Xmx700m", "-d", "out",
                        "Test.java"},
              .source = {"Test.java",
                         "class Test { public static void main(String[] a) { System.out.print(6 * 7); } }\n"},
              .run = {"java", "-XX:+UseSerialGC", "-Xmx64m", "-cp", ".", "Test"}},
             {.names = {"java"},
              .package = "default-jre-headless",
              .startUp = std::chrono::milliseconds(600),
              .run = {"", "-XX:+UseSerialGC", "-Xmx64m", "-version"},
              .expected = "version"},
             {.names = {"jar"},
              .package = "default-jdk-headless",
              .run = {"", "-J-XX:+UseSerialGC", "-J-Xmx64m", "cvf", "test.jar", "out"},
              .expected = "out/"}}};
}

Language javaClasses() {
    return {"Java",
            isClassFile,
            [](const BotFile& file) { return ClassFacts(file.content).main == MainMethod::Startable; },
            [](const BotSource& source, const BuildOptions& options) {
                return runningClasses(withoutClasses(source.files), source.files, source.entry, options);
            },
            true,
            javaPackageOf,
            {"Java classes"}};
}

Language javaArchive() {
    return {"Java",
            [](const BotFile& file) {
                return file.content.startsWith("PK") && file.path.endsWith(".jar", Qt::CaseInsensitive);
            },
            [](const BotFile& /*file*/) { return true; }, buildJavaArchive, true};
}

} // namespace ringside
