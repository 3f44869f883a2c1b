#pragma once

#include <QFileDialog>

class QLineEdit;

namespace ringside {

/// A path to type, or to pick with a button.
class PathField : public QWidget {
    Q_OBJECT
public:
    PathField(const QString& name, QFileDialog::AcceptMode mode, QString filter, QWidget* parent = nullptr);

    /// With ~ expanded. Empty if nothing is typed.
    QString path() const;
    void setPath(const QString& path);
    void setForFolder(bool isForFolder) { m_isForFolder = isForFolder; }
    /// Unless the user has given one.
    void suggest(const QString& path);

signals:
    void changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void browse();

    QLineEdit* m_field;
    QFileDialog::AcceptMode m_mode;
    QString m_filter;
    bool m_isForFolder = false;
};

} // namespace ringside
