#include "export/Html.h"

#include "core/Error.h"
#include "core/Text.h"

#include <QFile>

namespace ringside {
namespace {

constexpr auto generatorMark = R"(<meta name="generator" content="Ringside">)";

QString styleSheet() {
    QFile file(":/pages.css");
    if (!file.open(QIODevice::ReadOnly))
        throw Error(
            Text::tr("A part of Ringside is missing: %1. Build or install it again.").arg(file.fileName()));
    return file.readAll();
}

} // namespace

QString escaped(const QString& text) {
    return printable(text).toHtmlEscaped();
}

QString element(const QString& tag, const QString& text) {
    return u'<' + tag + u'>' + escaped(text) + "</" + tag + ">\n";
}

QString pageHead(const QString& title) {
    static const QString style = styleSheet();
    return "<!DOCTYPE html>\n<html lang=\"" + Text::tr("en", "the code of this language") +
           "\">\n<meta charset=\"utf-8\">\n" + generatorMark +
           "\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
           "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
           "'unsafe-inline'\">\n"
           "<style>\n" +
           style + "</style>\n" + element("title", title);
}

bool isOwnPage(const QByteArray& start) {
    return start.contains(generatorMark);
}

} // namespace ringside
