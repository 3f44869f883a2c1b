#include "window/FocusRing.h"

#include "views/Theme.h"

#include <QApplication>
#include <QFocusEvent>
#include <QPainter>

namespace ringside {
namespace {

class Outline : public QWidget {
public:
    explicit Outline(QWidget* focused) : QWidget(focused) {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(focused->rect());
        show();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Colours(palette()).accent, 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 3, 3);
    }
};

} // namespace

FocusRing::FocusRing(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

bool FocusRing::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn && watched->isWidgetType()) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        delete m_ring;
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            m_ring = new Outline(static_cast<QWidget*>(watched));
    } else if (event->type() == QEvent::Resize && m_ring && watched == m_ring->parent()) {
        m_ring->setGeometry(m_ring->parentWidget()->rect());
    }
    return false;
}

} // namespace ringside
