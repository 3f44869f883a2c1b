#pragma once

#include "core/source/FileKind.h"
#include "intake/files/FileItem.h"
#include "model/Import.h"

#include <stop_token>

namespace ringside {

/// A file that was given, with what it shows by itself. A folder that is set aside is one too.
struct GivenFile : FileKind {
    GivenFile(QString path, FileItem item, SetAside setAside = SetAside::No, Message detail = {})
        : path(std::move(path)), item(std::move(item)), setAside(setAside), detail(std::move(detail)) {}

    /// Through folders and archives: "ann/lab.zip/src/bot.py".
    QString path;
    FileItem item;
    SetAside setAside;
    Message detail;
    /// The length of the start of `path` that is its student's folder.
    qsizetype base = 0;

    /// Only of programs, headers and bot.json.
    QByteArray content;

    bool isUsable() const { return setAside == SetAside::No; }
    /// Its path among its student's files.
    QString ownPath() const { return path.sliced(base); }
    /// Something that is called, and not a whole program.
    bool isFunctionBot() const;
    bool looksLikeBot() const {
        return isFunctionBot() || (interface != Interface::None && speaksProtocol && runsByItself);
    }
};

using GivenFiles = std::vector<GivenFile>;

/// Lists folders and archives. One lister keeps count of all that an import reads.
class FileLister {
public:
    FileLister(BotRecogniser recogniser, std::stop_token stop)
        : m_recogniser(std::move(recogniser)), m_stop(std::move(stop)) {}

    const std::stop_token& stop() const { return m_stop; }

    /// Every file in and below `folder`, in natural order. Archives that hold programs are opened. Links are
    /// followed only among its own entries, and only if `followsLinks`. Throws Error past the limits.
    GivenFiles list(const FileItem& folder, bool followsLinks = false);
    GivenFile describe(const FileItem& file, const QString& path);
    /// Counts bytes that stay in memory. Throws Error past the limit.
    void keep(qint64 bytes, const QString& place);

private:
    struct Location {
        QString prefix;
        bool followsLinks = false;
        bool opensArchives = true;
    };

    void addContents(const FileItem& folder, Location place, GivenFiles& files);
    void addItem(const FileItem& item, const Location& place, GivenFiles& files);
    void addArchive(const FileItem& archive, const QString& path, GivenFiles& files);

    BotRecogniser m_recogniser;
    std::stop_token m_stop;
    qsizetype m_listed = 0;
    qint64 m_keptBytes = 0;
};

} // namespace ringside
