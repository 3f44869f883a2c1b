#include "course/WorkbookReader.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QFileInfo>
#include <QProcess>

namespace ringside {

// liborcus, the one C++ reader that Debian has, drops the text of cells that hold their own strings.
QByteArray workbookAsCsv(const QString& path) {
    constexpr int timeLimitMs = 30'000;
    QProcess reader;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONIOENCODING", "utf-8");
    reader.setProcessEnvironment(environment);
    reader.start("xlsx2csv", {QFileInfo(path).absoluteFilePath()}, QIODevice::ReadOnly);
    if (!reader.waitForStarted())
        throw Error(
            Text::tr("%1 is an Excel workbook. To read it, install the package xlsx2csv. Or save it as CSV.")
                .arg(path));
    if (!reader.waitForFinished(timeLimitMs)) {
        reader.kill();
        reader.waitForFinished();
    }
    if (reader.exitStatus() != QProcess::NormalExit || reader.exitCode() != 0)
        throw Error(
            Text::tr("%1 cannot be read as an Excel workbook, or not within 30 seconds. Save it as CSV.")
                .arg(path));
    return "\xEF\xBB\xBF" + reader.readAllStandardOutput();
}

} // namespace ringside
