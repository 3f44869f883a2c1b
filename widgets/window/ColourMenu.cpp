#include "window/ColourMenu.h"

#include "views/Theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QSettings>

namespace ringside {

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
    add("system", tr("&System Default"), system);
    add("light", tr("&Light"), lightPalette());
    add("dark", tr("&Dark"), darkPalette());
}

} // namespace ringside
