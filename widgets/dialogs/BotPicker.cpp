#include "dialogs/BotPicker.h"

#include "actions/FindEntrants.h"
#include "bots/Bot.h"
#include "core/Error.h"
#include "views/Theme.h"

#include <QComboBox>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QPushButton>
#include <QSettings>

namespace ringside {

void browseForBots(QWidget* parent, bool forFolder, const std::function<void(const QStringList&)>& onChosen) {
    auto* dialog =
        new QFileDialog(parent, forFolder ? BotPicker::tr("Choose a Folder") : BotPicker::tr("Choose Files"),
                        QSettings().value("botFolder").toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(forFolder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, [onChosen](const QStringList& paths) {
        QSettings().setValue("botFolder", QFileInfo(paths.first()).absolutePath());
        onChosen(paths);
    });
    dialog->open();
}

// An item's data is an index into the known entrants, or an argument for findOneEntrant().
BotPicker::BotPicker(const QString& name, const Rules& rules, std::vector<Entrant> known, QWidget* parent)
    : QWidget(parent), m_rules(rules), m_known(std::move(known)), m_choices(new QComboBox) {
    m_choices->setObjectName(name);
    m_choices->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choices->setMinimumContentsLength(34);
    m_choices->setMaxVisibleItems(20);
    for (const Keyword& builtin : builtinNames(*rules.game))
        m_choices->addItem(tr("%1: %2").arg(builtin.key, builtin.label), "builtin:" + builtin.key);
    if (m_choices->count() > 0)
        m_choices->insertSeparator(m_choices->count());
    for (int index = 0; index < std::ssize(m_known); ++index) {
        if (m_known[index].isBuilt && m_known[index].source.interface != Interface::Builtin)
            m_choices->addItem(m_known[index].name, index);
    }
    setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_choices);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_choices, 1);
    for (const bool forFolder : {false, true}) {
        auto* button = new QPushButton(forFolder ? tr("Folder…") : tr("File…"));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, forFolder] { browse(forFolder); });
        layout->addWidget(button);
    }
}

void BotPicker::showEvent(QShowEvent* /*event*/) {
    nameFocusProxy(*this);
}

void BotPicker::choosePath(const QString& path) {
    const QFileInfo file(path);
    m_choices->addItem(file.dir().dirName() + u'/' + file.fileName(), path);
    m_choices->setCurrentIndex(m_choices->count() - 1);
}

QString BotPicker::path() const {
    const QString choice = m_choices->currentData().toString();
    return QDir::isAbsolutePath(choice) ? choice : QString();
}

void BotPicker::chooseBuiltin(const QString& name) {
    m_choices->setCurrentIndex(std::max(m_choices->findData("builtin:" + name), 0));
}

void BotPicker::chooseKnown(EntrantId entrant) {
    if (m_known[entrant].source.interface == Interface::Builtin)
        chooseBuiltin(m_known[entrant].source.entry);
    else
        m_choices->setCurrentIndex(m_choices->findData(entrant));
}

void BotPicker::browse(bool forFolder) {
    browseForBots(this, forFolder, [this](const QStringList& paths) {
        for (const QString& path : paths)
            choosePath(path);
    });
}

std::function<Entrant(const std::stop_token&)> BotPicker::reader() const {
    const QVariant choice = m_choices->currentData();
    if (!choice.isValid())
        return [](const std::stop_token& /*stop*/) -> Entrant {
            throw Error(tr("Choose a bot for every seat."));
        };
    if (choice.typeId() == QMetaType::QString)
        return [argument = choice.toString(), rules = m_rules](const std::stop_token& stop) {
            return findOneEntrant(argument, rules, stop);
        };
    const Entrant& known = m_known[choice.toInt()];
    return [entrant = Entrant{known.name, known.origin, known.source}](const std::stop_token& /*stop*/) {
        return entrant;
    };
}

} // namespace ringside
