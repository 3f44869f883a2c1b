#pragma once

#include <QString>
#include <QStringConverter>

// The only place that decides what encoding bytes are in. It uses no statistical detector, since ICU's and
// uchardet's misread short files with one accent.
namespace ringside {

/// Decodes a file as an editor would: by its BOM, else as UTF-8, else as Windows-1252.
QString decodeText(const QByteArray& bytes);

/// The same for a name in an archive, which may also be in Windows' DOS code page.
QString decodeArchivedName(const QByteArray& bytes);

/// An encoding through which a text file passes unchanged: UTF-16 if it is in that, else Latin-1, which keeps
/// every byte.
QStringConverter::Encoding losslessEncodingOf(const QByteArray& bytes);

/// `content` as a compiler wants it: not UTF-16, and without the end-of-file mark of DOS editors.
QByteArray compilableText(QByteArray content);

} // namespace ringside
