<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.ringside.Ringside</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Ringside</name>
  <summary>Run tournaments of game-playing programs</summary>
  <description>
    <p>
      Ringside runs tournaments between game-playing programs (bots), for a class or a contest. It builds and tests
      each bot, plays the matches in a sandbox, shows the bracket or ladder, replays any match, and exports standings
      and grades.
    </p>
    <p>Rock-paper-scissors, High/Low and Sevens are built in. For any other game, you supply a referee program.</p>
  </description>
  <launchable type="desktop-id">app.ringside.Ringside.desktop</launchable>
  <provides>
    <binary>ringside</binary>
    <binary>ringside-cli</binary>
    <mediatype>application/x-ringside</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
