#include "window/LanguageMenu.h"

#include "core/Translation.h"

#include <QActionGroup>
#include <QSettings>

namespace ringside {

LanguageMenu::LanguageMenu(QWidget* parent) : QMenu(tr("&Language"), parent) {
    std::vector<Keyword> languages = interfaceLanguages();
    languages.insert(languages.begin(), {{}, tr("&System Default")});
    auto* group = new QActionGroup(this);
    for (const Keyword& language : languages) {
        QAction* action =
            addAction(language.label, this, [key = language.key] { QSettings().setValue("language", key); });
        action->setObjectName("language-" + language.key);
        action->setCheckable(true);
        action->setChecked(QSettings().value("language").toString() == language.key);
        group->addAction(action);
    }
}

} // namespace ringside
