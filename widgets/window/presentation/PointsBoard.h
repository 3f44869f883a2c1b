#pragma once

#include <QWidget>

namespace ringside {

class Document;

/// The leaders and their points, as large as a room needs them.
class PointsBoard : public QWidget {
    Q_OBJECT

public:
    PointsBoard(Document& document, int stage, QWidget* parent = nullptr);

    /// Whether that stage goes by points.
    static bool suits(const Document& document, int stage);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Document& m_document;
    int m_stage;
};

} // namespace ringside
