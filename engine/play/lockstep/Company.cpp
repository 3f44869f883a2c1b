#include "play/lockstep/Company.h"

#include "sandbox/WardenProcess.h"

namespace ringside {
namespace {

/// Swapping more in and out costs as much as a round trip.
constexpr qint64 mostLaneBytes = qint64{64} * 1024;
constexpr int lanesInMessage = 640;
constexpr int largestBatch = 32'768;
constexpr int usualProcesses = 256;
constexpr int mostProcesses = 1024;

} // namespace

Company::Company(const Rules& rules, std::vector<BotPointer> bots, const Machine& machine)
    : m_rules(rules), m_bots(std::move(bots)), m_isolation(machine.isolation), m_members(m_bots.size()) {
    const int room =
        rules.settings.isOn("lockstep") && !machine.isDebug ? std::min(mostProcesses, spareSandboxes()) : 0;
    int fit = 0;
    qint64 smallestLane = mostLaneBytes;
    for (std::size_t entrant = 0; entrant < m_bots.size() && fit < room; ++entrant) {
        const SimulPlayer* player = m_bots[entrant] ? m_bots[entrant]->simulPlayer() : nullptr;
        if (const qint64 bytes = player ? player->laneBytes(rules.settings) : 0;
            bytes > 0 && bytes <= mostLaneBytes) {
            m_members[entrant].laneBytes = bytes;
            smallestLane = std::min(smallestLane, bytes);
            ++fit;
        }
    }
    if (fit == 0)
        return;
    m_batchSize = static_cast<int>(std::min<qint64>(std::clamp(fit * lanesInMessage / 2, 1024, largestBatch),
                                                    mostFlightBytes / smallestLane / 2));
    const int processesEach = std::max(std::min(usualProcesses, room) / fit, 1);
    m_sharers = (machine.jobs + processesEach - 1) / processesEach;
    // Half of a bot's memory is left for its stack and its libraries.
    const qint64 bankBytes = Limits(rules.settings).memoryBytes / 2 / m_sharers;
    for (Member& member : m_members)
        member.lanes = member.laneBytes == 0
                           ? 0
                           : static_cast<int>(std::min<qint64>(m_batchSize, bankBytes / member.laneBytes));
}

Company::~Company() {
    for (const auto& [place, booth] : m_booths) {
        if (booth && booth->simul)
            booth->simul->dismiss();
    }
}

bool Company::isQuick(EntrantId entrant) const {
    return lanesOf(entrant) > 0 || botOf(entrant).isBuiltIn();
}

void Company::report(EntrantId entrant, bool wentWell) {
    constexpr int mostCredit = 8;
    std::atomic<int>& credit = m_members[entrant].credit;
    credit = std::min(credit + (wentWell ? 1 : -1), mostCredit);
}

Company::Bank::Bank(Company& company) : m_company(company) {
    const std::lock_guard lock(company.m_mutex);
    std::vector<bool>& isTaken = company.m_isBankTaken;
    while (m_number < std::ssize(isTaken) && isTaken[m_number])
        ++m_number;
    isTaken.resize(std::max<std::size_t>(isTaken.size(), m_number + 1));
    isTaken[m_number] = true;
}

Company::Bank::~Bank() {
    const std::lock_guard lock(m_company.m_mutex);
    m_company.m_isBankTaken[m_number] = false;
}

std::shared_ptr<Company::Booth> Company::Bank::boothOf(EntrantId entrant) const {
    const std::shared_ptr<Booth> booth = [&] {
        const std::lock_guard lock(m_company.m_mutex);
        std::shared_ptr<Booth>& known = m_company.m_booths[{entrant, m_number / m_company.m_sharers}];
        if (!known || known->hasFailed)
            known = std::make_shared<Booth>();
        return known;
    }();
    const std::lock_guard lock(booth->mutex);
    if (!booth->simul && !booth->hasFailed) {
        const Rules& rules = m_company.m_rules;
        booth->simul = m_company.botOf(entrant).simulPlayer()->start(
            {.game = rules.game, .settings = &rules.settings, .isolation = m_company.m_isolation},
            m_company.lanesOf(entrant) * m_company.m_sharers);
    }
    return booth;
}

} // namespace ringside
