#pragma once

#include "core/Report.h"

#include <QByteArray>

#include <memory>

namespace ringside {

/// An .xlsx file of one sheet, written row by row. Text stays text, whatever it looks like.
class Workbook {
public:
    /// With `hasHeader`, the first row is bold and stays in view.
    explicit Workbook(bool hasHeader);
    Q_DISABLE_COPY_MOVE(Workbook)
    ~Workbook();

    /// Throws Error once it has more rows than Excel takes.
    void addRow(const std::vector<Cell>& cells);
    QByteArray finish();

    static bool isWanted(const QString& path) { return path.endsWith(".xlsx", Qt::CaseInsensitive); }

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace ringside
