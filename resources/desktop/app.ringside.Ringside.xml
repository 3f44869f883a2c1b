<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ringside">
    <comment>Ringside tournament</comment>
    <comment xml:lang="de">Ringside-Turnier</comment>
    <comment xml:lang="es">Torneo de Ringside</comment>
    <comment xml:lang="fr">Tournoi Ringside</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="ringside"/>
    <glob pattern="*.ringside"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="RING"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
