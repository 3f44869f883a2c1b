#include "window/ColourMenu.h"

#include "views/Look.h"

#include <QActionGroup>
#include <QApplication>
#include <QSettings>

namespace ringside {
namespace {

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& alternate) {
    QPalette palette(window, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, alternate);
    palette.setColor(QPalette::Highlight, 0x2a72c0);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, Colours(palette).accent);
    palette.setColor(QPalette::PlaceholderText, Qt::gray);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, Qt::gray);
    return palette;
}

} // namespace

ColourMenu::ColourMenu(QWidget* parent) : QMenu(tr("&Colours"), parent) {
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& key, const QString& text, const QPalette& palette) {
        QAction* action = addAction(text, this, [key, palette] {
            QSettings().setValue("colours", key);
            QApplication::setPalette(palette);
        });
        action->setCheckable(true);
        group->addAction(action);
        if (QSettings().value("colours", "system") == key)
            action->trigger();
    };
    // A palette in which nothing is set leaves it all to the system.
    QPalette system;
    system.setResolveMask(0);
    add("system", tr("As the &System"), system);
    add("light", tr("&Light"), paletteOf(0xefefef, Qt::white, 0xf7f7f7));
    add("dark", tr("&Dark"), paletteOf(0x303338, 0x1f2124, 0x27292d));
}

} // namespace ringside
