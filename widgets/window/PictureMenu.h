#pragma once

#include "document/BackgroundJob.h"

#include <QMenu>

namespace ringside {

class Document;

/// Lists a tournament's pictures, and saves the one that is chosen.
class PictureMenu : public QMenu {
    Q_OBJECT

public:
    explicit PictureMenu(QWidget* parent);

    /// Null while no tournament is open.
    void setDocument(Document* document);

signals:
    void saved(const QString& path);

private:
    void choosePath(const QString& picture);

    Document* m_document = nullptr;
    BackgroundJob m_saving;
};

} // namespace ringside
