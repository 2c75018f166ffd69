### Ninefold without a server: on a static site, as one file, or installed.

host-needs-server = Needs a server
host-needs-server-for =
    { $area ->
        [class] A class needs a server
        [account] An account needs a server
       *[online] Playing online needs a server
    }
host-why-server =
    { $area ->
        [class] This copy of Ninefold runs on your device alone, so pupils’ devices cannot join it.
        [account] This copy of Ninefold runs on your device alone. It keeps your games and progress in this browser, with no account.
       *[online] This copy of Ninefold runs on your device alone, so other players cannot reach it.
    }
host-invited = If a friend or a teacher has invited you, open the link that they gave you. It leads to their server.
host-own-server = The Ninefold program turns any Windows, Mac or Linux computer into a server for the devices on its network. Download it from where Ninefold is published, and start it.
host-instead-together = Play together on this screen
host-instead-print = Print sheets for a class
host-instead-learn = Go to the lessons
host-no-link = This copy of Ninefold is a file on your device, so it has no link to send. Send the record: Open reads it in any Ninefold.
