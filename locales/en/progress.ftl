### A person's progress, and the people who share a device.

progress-trouble =
    { $trouble ->
        [full] This browser’s storage is full, so your latest progress may last only until you close this page.
       *[missing] This browser is saving nothing, so your progress lasts only until you close this page.
    }
progress-trouble-link = Save it as a file
