#include "entrants/languages/Java.h"

#include "core/Text.h"
#include "entrants/CSource.h"
#include "sandbox/WardenProcess.h"

#include <QDataStream>
#include <QFileInfo>
#include <QRegularExpression>

namespace ringside {
namespace {

bool isClassFile(const BotFile& file) {
    return file.content.startsWith("\xCA\xFE\xBA\xBE");
}

/// What is needed of a class file (The Java Virtual Machine Specification, 4.1 and 4.4).
struct ClassFacts {
    explicit ClassFacts(const QByteArray& bytes) {
        enum Tag : std::uint8_t { Utf8 = 1, Long = 5, Double = 6, Class = 7 };
        // The sizes of the constants by tag; a Utf8's is that of its length.
        static constexpr std::array<int, 21> sizes{0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                                   4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        QDataStream stream(bytes);
        const auto readShort = [&] {
            quint16 value = 0;
            stream >> value;
            return int{value};
        };
        stream.skipRawData(8);
        QHash<int, QByteArray> texts;
        QHash<int, int> classes;
        for (int index = 1, count = readShort(); index < count && stream.status() == QDataStream::Ok;
             ++index) {
            quint8 tag = 0;
            stream >> tag;
            if (tag == Utf8)
                texts[index] = stream.device()->read(readShort());
            else if (tag == Class)
                classes[index] = readShort();
            else
                stream.skipRawData(tag < sizes.size() ? sizes[tag] : 0);
            index += tag == Long || tag == Double ? 1 : 0;
        }
        readShort();
        name = QString::fromUtf8(texts.value(classes.value(readShort())));
        hasMain = texts.key("main") != 0 && texts.key("([Ljava/lang/String;)V") != 0;
    }

    QString name; ///< "org/example/Seven"
    bool hasMain = false;
};

/// The class with a main method that is named like `entry`, or else the first that has one.
QString mainClassAmong(const BotFiles& files, const QString& entry) {
    QString found;
    for (const BotFile& file : files) {
        const ClassFacts facts(isClassFile(file) ? file.content : QByteArray());
        if (facts.hasMain &&
            (found.isEmpty() || facts.name.section(u'/', -1) == QFileInfo(entry).completeBaseName()))
            found = facts.name;
    }
    if (found.isEmpty())
        throw BuildFailure({"no-bot-found", Status::Rejected,
                            Text::tr("No class has a method public static void main(String[] args)."),
                            entry});
    return found.replace(u'/', u'.');
}

QStringList javaCommand(const BuildContext& context) {
    // A quarter of the memory is left for the JVM itself. Few threads, however many processors there are.
    const qint64 heap = Limits(context.rules.settings).memoryBytes / mebibyte * 3 / 4;
    return {"java",
            "-Xms4m",
            QString("-Xmx%1m").arg(heap),
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:ActiveProcessorCount=2"};
}

QString classPath(const BotFiles& files) {
    return (QStringList{"ringside-classes"} + pathsEndingWith(files, {".jar"})).join(u':');
}

/// Puts each class where its own name says, wherever it was handed in.
Program runningClasses(const BotSource& source, const BotFiles& classes, const BuildContext& context) {
    BotFiles files = source.files;
    std::erase_if(files, isClassFile);
    for (const BotFile& file : classes) {
        const QString name = isClassFile(file) ? ClassFacts(file.content).name : QString();
        if (!name.isEmpty() && !name.contains(u'.') && !name.contains(QChar::Null))
            files.push_back({"ringside-classes/" + name.left(200) + ".class", file.content});
    }
    const QStringList command = javaCommand(context) + QStringList{"-cp", classPath(files) + ":.",
                                                                   mainClassAmong(classes, source.entry)};
    return programOf(std::move(files), command);
}

Program buildJavaSources(const BotSource& source, const BuildContext& context) {
    requireProgram("javac", packageFor("javac"));
    BotFiles files = source.files;
    for (BotFile& file : files) {
        if (file.path.endsWith(".java"))
            file.content = decodeText(file.content).toUtf8();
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
    return runningClasses(source, runBuild({files, {command}, {}}, context), context);
}

Program buildJavaArchive(const BotSource& source, const BuildContext& context) {
    const QString archive = "./" + source.entry;
    // Looking inside, for an archive that names no main class, needs the JDK.
    if (!findProgram("jar").isEmpty()) {
        const BotFiles contents =
            runBuild({source.files, {{"sh", "-c", R"(cd out && jar xf "../$0")", archive}}, {}}, context);
        const auto manifest = std::ranges::find(contents, QString("META-INF/MANIFEST.MF"), &BotFile::path);
        if (manifest == contents.end() || !manifest->content.contains("Main-Class:"))
            return programOf(source.files,
                             javaCommand(context) + QStringList{"-cp", classPath(source.files),
                                                                mainClassAmong(contents, source.entry)});
    }
    return programOf(source.files, javaCommand(context) + QStringList{"-jar", archive});
}

} // namespace

Language javaSources() {
    return {"Java", [](const BotFile& file) { return file.path.endsWith(".java"); },
            [](const BotFile& file) { return CSource(file.content).mentions("main"); }, buildJavaSources};
}

Language javaClasses() {
    return {"Java", isClassFile, [](const BotFile& file) { return ClassFacts(file.content).hasMain; },
            [](const BotSource& source, const BuildContext& context) {
                return runningClasses(source, source.files, context);
            },
            true};
}

Language javaArchive() {
    return {"Java",
            [](const BotFile& file) {
                return file.content.startsWith("PK") && file.path.endsWith(".jar", Qt::CaseInsensitive);
            },
            [](const BotFile& /*file*/) { return true; }, buildJavaArchive, true};
}

QStringList javaPackageOf(const BotFile& file) {
    static const QRegularExpression declaration(R"(^\s*package\s+([\w.]+)\s*;)",
                                                QRegularExpression::MultilineOption);
    if (isClassFile(file))
        return ClassFacts(file.content).name.section(u'/', 0, -2).split(u'/', Qt::SkipEmptyParts);
    return file.path.endsWith(".java")
               ? declaration.match(decodeText(file.content)).captured(1).split(u'.', Qt::SkipEmptyParts)
               : QStringList();
}

} // namespace ringside
