#include "core/SafeSvg.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace ringside {

namespace {

bool isSafeAttribute(const QXmlStreamAttribute& attribute) {
    static const QRegularExpression outsideReference(R"(url\s*\((?!\s*#)|[@\\])",
                                                     QRegularExpression::CaseInsensitiveOption);
    return attribute.namespaceUri().isEmpty() && attribute.name() != u"href" &&
           !attribute.name().startsWith(u"on") && !attribute.value().toString().contains(outsideReference);
}

} // namespace

QByteArray safeSvg(const QString& svg) {
    static const QStringList allowed = QString("svg g defs rect circle ellipse line polyline polygon path "
                                               "text tspan linearGradient radialGradient stop")
                                           .split(u' ');
    constexpr int maxDepth = 50;
    QByteArray safe;
    QXmlStreamWriter writer(&safe);
    QXmlStreamReader reader(svg.trimmed());
    for (int depth = 0; !reader.atEnd();) {
        reader.readNext();
        if (reader.isDTD() && !reader.entityDeclarations().isEmpty())
            return {};
        if (reader.isStartElement() && (!allowed.contains(reader.name()) || depth == maxDepth)) {
            reader.skipCurrentElement();
        } else if (reader.isStartElement()) {
            writer.writeStartElement(reader.name().toString());
            if (depth++ == 0)
                writer.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
            for (const QXmlStreamAttribute& attribute : reader.attributes()) {
                if (isSafeAttribute(attribute))
                    writer.writeAttribute(attribute.name().toString(), attribute.value().toString());
            }
        } else if (reader.isEndElement()) {
            writer.writeEndElement();
            --depth;
        } else if (reader.isCharacters()) {
            writer.writeCharacters(reader.text().toString());
        }
    }
    return reader.hasError() ? QByteArray() : safe;
}

} // namespace ringside
