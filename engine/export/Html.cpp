#include "export/Html.h"

#include "core/Resource.h"

#include <QCryptographicHash>
#include <QDir>

#include <kainjow/mustache.hpp>

namespace ringside {
namespace {

namespace mustache = kainjow::mustache;

mustache::data templateData(const QVariant& value) {
    if (value.typeId() == QMetaType::Bool)
        return {value.toBool()};
    if (const QVariantMap fields = value.toMap(); !fields.isEmpty()) {
        mustache::data object;
        for (const auto& [key, field] : fields.asKeyValueRange())
            object.set(key.toStdString(), templateData(field));
        return object;
    }
    if (value.typeId() == QMetaType::QVariantList) {
        mustache::data list(mustache::data::type::list);
        for (const QVariant& item : value.toList())
            list.push_back(templateData(item));
        return list;
    }
    const std::string text = printable(value.toString()).toStdString();
    return text.empty() ? mustache::data(false) : mustache::data(text);
}

} // namespace

QByteArray renderPage(const QString& name, QVariantMap values) {
    values["language"] = Text::tr("en", "the code of this language");
    mustache::data page = templateData(values);
    if (values.value("hasReplays").toBool()) {
        const QByteArray script = readResource("pages/replay.js");
        page.set("script", script.toStdString());
        page.set("scriptHash",
                 QCryptographicHash::hash(script, QCryptographicHash::Sha256).toBase64().toStdString());
    }
    // Any template may include any other.
    for (const QString& file : QDir(":/pages").entryList({"*.html", "*.css"}))
        page.set(file.toStdString(), readResource("pages/" + file).toStdString());
    mustache::mustache pattern(readResource("pages/" + name).toStdString());
    const std::string html = pattern.render(page);
    if (!pattern.is_valid())
        throw Error(name + ": " + QString::fromStdString(pattern.error_message()));
    return QByteArray::fromStdString(html);
}

bool isOwnPage(const QByteArray& start) {
    return start.contains(R"(<meta name="generator" content="Ringside">)");
}

} // namespace ringside
