#pragma once

#include <QByteArray>
#include <QString>

namespace ringside {

/// The values on the first sheet of an .xlsx file, as CSV in UTF-8. Throws Error.
QByteArray workbookAsCsv(const QString& path);

} // namespace ringside
