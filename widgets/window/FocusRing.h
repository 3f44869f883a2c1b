#pragma once

#include <QPointer>
#include <QWidget>

namespace ringside {

/// Outlines whatever has the keyboard's focus, once the keyboard has moved it. Qt's own signs are faint or
/// missing.
class FocusRing : public QObject {
public:
    explicit FocusRing(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A child of the focused widget, which may take it along when it goes.
    QPointer<QWidget> m_ring;
};

} // namespace ringside
