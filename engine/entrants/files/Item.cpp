#include "entrants/files/Item.h"

#include "core/Text.h"

#include <QDir>
#include <QRegularExpression>

namespace ringside {

Item Item::onDisk(const QFileInfo& place) {
    Item item;
    item.m_diskPath = QDir::cleanPath(place.absoluteFilePath());
    item.name = item.m_diskPath.section(u'/', -1).normalized(QString::NormalizationForm_C);
    item.m_isFolder = place.isDir();
    item.m_isLink = place.isSymLink();
    item.m_isExecutable = place.isExecutable();
    item.m_size = place.size();
    return item;
}

Item Item::file(QString name, QByteArray content, bool isExecutable) {
    Item item;
    item.name = std::move(name);
    item.m_size = content.size();
    item.m_content = std::move(content);
    item.m_isExecutable = isExecutable;
    return item;
}

Item Item::folder(QString name, std::vector<Item> children) {
    Item item;
    item.name = std::move(name);
    item.m_isFolder = true;
    item.m_children = std::make_shared<const std::vector<Item>>(std::move(children));
    return item;
}

Item Item::refused(QString name, QString cause) {
    Item item;
    item.name = std::move(name);
    item.m_refusal = std::move(cause);
    return item;
}

bool Item::isClutter(const QString& name) {
    static const QStringList names{"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"};
    static const QStringList endings{".swp", ".dSYM", ".ringside"};
    return name.startsWith(u'.') || (name.startsWith(u'#') && name.endsWith(u'#')) || names.contains(name) ||
           std::ranges::any_of(endings, [&](const QString& ending) { return name.endsWith(ending); });
}

std::vector<Item> Item::children() const {
    std::vector<Item> items = m_children ? *m_children : std::vector<Item>();
    if (m_isFolder && !m_children) {
        for (const QFileInfo& entry :
             QDir(m_diskPath).entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot, QDir::NoSort))
            items.push_back(onDisk(entry));
    }
    static const QRegularExpression backup(R"((~|\.bak|\.orig|\.save)$)");
    QSet<QString> names;
    for (const Item& item : items)
        names << item.name;
    std::erase_if(items, [&](const Item& item) {
        return !item.isRefused() &&
               (isClutter(item.name) ||
                (item.name.contains(backup) && names.contains(QString(item.name).remove(backup))));
    });
    std::ranges::stable_sort(items, naturallyBefore, &Item::name);
    return items;
}

BotFile Item::read(const QString& path) const {
    if (isRefused())
        throw Unreadable(m_refusal);
    if (m_diskPath.isEmpty())
        return {path, m_content, m_isExecutable};
    if (m_size > mostBotBytes)
        throw Unreadable(Text::tr("%1 is larger than the limit of %2 MiB.")
                             .arg(path, QString::number(mostBotBytes >> 20)));
    QFile reader(m_diskPath);
    if (!reader.open(QIODevice::ReadOnly)) {
        const QString message = Text::tr("%1 cannot be read: %2.").arg(path, reader.errorString());
        // Want of descriptors is not the entrant's fault.
        if (reader.error() == QFile::ResourceError)
            throw Error(message);
        throw Unreadable(message);
    }
    return {path, reader.read(m_size), m_isExecutable};
}

} // namespace ringside
