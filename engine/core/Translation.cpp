#include "core/Translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>

namespace ringside {
namespace {

std::atomic<bool> isEnglishInUse = true;

QString systemLanguage() {
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        for (const Keyword& language : interfaceLanguages()) {
            if (wanted.section(u'-', 0, 0) == language.key)
                return language.key;
        }
    }
    return "en";
}

void installTranslator(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

std::vector<Keyword> interfaceLanguages() {
    return {{"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}, {"fr", "Français"}};
}

bool isInEnglish() {
    return isEnglishInUse;
}

void useLanguage(const QString& key) {
    QString language = key.isEmpty() ? systemLanguage() : key;
    if (std::ranges::count(interfaceLanguages(), language, &Keyword::key) == 0)
        language = "en";
    isEnglishInUse = language == u"en";
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // English has a file too, for its plurals.
    installTranslator("ringside_" + language, ":/translations");
    installTranslator("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    QLocale::setDefault(key.isEmpty() ? QLocale::system() : QLocale(language));
}

} // namespace ringside
