### Every word of the page, in Amharic. It is model-translated, and no native speaker has read it yet.
### en.ftl has the originals, with notes; docs/languages.md has the glossary.

## On every screen

direction = ltr
name = አለሙንጉላ
sentence = { $words }።
quoted = { $words }

title = { $page } · አለሙንጉላ
nav-play = ይጫወቱ
nav-online = ኦንላይን
nav-learn = ይማሩ
nav-study = ጥናት
nav-games = ጨዋታዎች
nav-rules = ሕጎች
nav-offline = ያለ ኢንተርኔት
menu = ማውጫ
skip = ወደ ይዘቱ ይለፉ
side-south = ደቡብ
side-north = ሰሜን
rule-set-alemungula = አለሙንጉላ
rule-set-um-el-bagara = ኡም አል ባጋራ
part-side =
    { $side ->
        [south] { side-south }
       *[north] { side-north }
    }

part-opponent =
    { $side ->
        [south] { side-north }
       *[north] { side-south }
    }

part-rules =
    { $rules ->
        [um-el-bagara] { rule-set-um-el-bagara }
       *[alemungula] { rule-set-alemungula }
    }

part-stones = { $stones } ጠጠር
part-games = { $count } ጨዋታ
move-count = { $moves } እርምጃ
date = { DATETIME($time, dateStyle: "medium", timeStyle: "short") }

percent = { NUMBER($share, style: "percent") }

size-kb = { $amount } ኪሎባይት
size-mb = { $amount } ሜጋባይት
size-gb = { $amount } ጊጋባይት
number-range = ከ{ $min } እስከ { $max } ያለ የ{ $step } ብዜት የሆነ ቁጥር ይጻፉ።
cancel = ይቅር
close = ዝጋ
copy = ቅዳ
copied = ተቀድቷል
copy-by-hand = ተመርጧል፤ አሁን ይቅዱት
moves-title = እርምጃዎች
moves-none = እርምጃዎቹ እዚህ ይታያሉ።
moves-first = ወደ መጀመሪያው
moves-back = አንድ እርምጃ ወደ ኋላ
moves-next = አንድ እርምጃ ወደ ፊት
moves-last = ወደ መጨረሻው እርምጃ
tool-export = አውጣ
export-record = የጨዋታው መዝገብ
export-position = ይህ አቀማመጥ
export-link = የዚህ አቀማመጥ ሊንክ
export-download = መዝገቡን አውርድ
settings-title = ቅንብሮች
settings-theme = ገጽታ
settings-themes-auto = እንደ መሣሪያዬ
settings-themes-light = ፈካ ያለ
settings-themes-dark = ጠቆር ያለ
settings-speed = የመዝራት ፍጥነት
settings-speeds-slow = ቀስ
settings-speeds-normal = መደበኛ
settings-speeds-fast = ፈጣን
settings-speeds-instant = ወዲያው
settings-stillness = መሣሪያዎ እንቅስቃሴ እንዲቀንስ ስለሚጠይቅ ጠጠሮቹ ወዲያውኑ ቦታቸው ይደርሳሉ።
settings-sound = ድምፅ
settings-sounds-off = ጠፍቷል
settings-sounds-on = በርቷል
settings-tap = በንክኪ ስክሪን ላይ የመጀመሪያው ንክኪ
settings-taps-preview = እርምጃውን አስቀድሞ ያሳያል
settings-taps-play = ይጫወተዋል
settings-keyboard = በኪቦርድ መጫወት
settings-key-hole = ያንን ጉድጓድ ይዘራል
settings-key-centre = መሀሉን ይዘራል፤ ቀጥሎ L ወይም R ወይም ቀስት
settings-key-board = ወደ ሰሌዳው ያደርሳል፤ ቀጥሎ ቀስቶችና Enter
settings-key-step = ከሰሌዳው ውጭ፣ በእርምጃዎቹ ያመላልሳል
settings-key-pass = በኡም አል ባጋራ ተራ ያሳልፋል
settings-key-recite = ሙሉውን አቀማመጥ ይናገራል
settings-key-withdraw = ምርጫን ይሰርዛል ወይም አኒሜሽኑን ይዘልላል
language-title = ቋንቋ
language-name-en = English
language-name-am = አማርኛ
language-name-ar = العربية
language-caveat = አማርኛውና ዓረብኛው በሰው ሠራሽ አስተውሎት ሞዴል የተተረጎሙ ናቸው። አፍ መፍቻው የሆነ ሰው ገና አላነበባቸውም።
language-missing = ያንን ቋንቋ ማውረድ አልተቻለም። ከኢንተርኔት ጋር ተገናኝተው እንደገና ይሞክሩ።
language-reloads = ቋንቋ ሲቀየር ገጹ እንደገና ይጫናል። ይህ አሳሽ ማስቀመጥ ያልቻለው ነገር ሁሉ ያኔ ይጠፋል።
too-old = ይህ አሳሽ ለአለሙንጉላ በጣም ያረጀ ነው። Chrome 100፣ Firefox 115፣ Safari 15.4 ወይም ከዚያ አዲስ ያስፈልጋል።
untranslated = ችግር ተፈጥሯል። ዝርዝሩ በእንግሊዝኛ፦ { $detail }
outage = ሰርቨሩ መልስ እየሰጠ አይደለም። እንደተመለሰ ገጹ ይቀጥላል።
unreachable = ሰርቨሩ መልስ እየሰጠ አይደለም።
refused = ሰርቨሩ ጥያቄውን አልተቀበለም ({ $status })።
page-part-missing = የገጹ አንድ ክፍል አልደረሰም። እንደገና ለመሞከር ገጹን ያድሱ።
unknown-rules = ሊንኩ የሌሉ ሕጎችን ይጠቅሳል፦ “{ $name }”። ያሉት “alemungula” እና “um-el-bagara” ናቸው።
namesake = { $name } ({ part-side })

failed = አልተሳካም
not-found = እንዲህ ያለ ገጽ የለም
not-found-detail = ሊንኩ በስህተት ተጽፎ ወይም ተቆርጦ ሊሆን ይችላል።
to-board = ወደ ሰሌዳው

## The browser’s storage

storage-full = የዚህ አሳሽ ማከማቻ ሞልቷል።
storage-blocked = የዚህ አሳሽ ማከማቻ ተዘግቷል።
storage-not-kept =
    { $kind ->
        [game] ገጹን ሲዘጉ ወይም ሲያድሱ አዳዲስ ጨዋታዎችና እርምጃዎች ይጠፋሉ።
        [analysis] ገጹን ሲዘጉ ወይም ሲያድሱ አዳዲስ ማስታወሻዎችዎ ይጠፋሉ።
        [identity] የግል ሊንክዎን ካላስቀመጡ ገጹን ሲዘጉ ወይም ሲያድሱ መልሰው እንግዳ ይሆናሉ።
        [seat] { part-seat-not-kept }
        [joining] { part-seat-not-kept }
        [puzzles] ገጹን ሲዘጉ ወይም ሲያድሱ አዳዲስ የእንቆቅልሽ ውጤቶችዎ ይጠፋሉ።
        [coach] { part-coach-not-kept }
        [trainer] { part-coach-not-kept }
        [lessons] { part-lessons-not-kept }
        [strategy] { part-lessons-not-kept }
       *[other] ይህ ምርጫ የሚቆየው ገጹን እስኪዘጉ ወይም እስኪያድሱ ብቻ ነው።
    }
part-seat-not-kept = ገጹን ሲዘጉ ወይም ሲያድሱ በዚህ ጨዋታ ያለዎት ወንበር ይጠፋል።
part-lessons-not-kept = ገጹን ሲዘጉ ወይም ሲያድሱ በትምህርቶቹ የደረሱበት ይጠፋል።
storage-newer = እዚህ ካለው መረጃ የተወሰነው በአዲስ የአለሙንጉላ ስሪት የተቀመጠ ነው። አይነካም፣ ጥቅም ላይም አይውልም።

## The board

board-board = ሰሌዳ
board-row = የ{ part-side } ረድፍ
board-hole =
    { $stones ->
        [0] ጉድጓድ { $hole }፣ ባዶ።
       *[other] ጉድጓድ { $hole }፣ { part-stones }።
    }
board-store = የ{ part-side } ጎተራ፣ { part-stones }።
board-sows-left = ወደ ግራ፣ በሰዓት አቅጣጫ ይዘራል።
board-sows-right = ወደ ቀኝ፣ ከሰዓት አቅጣጫ በተቃራኒ ይዘራል።
board-pass = ተራ አሳልፍ
board-ends =
    { $stones ->
        [0] የመጨረሻው ጠጠር { $last } ላይ ያርፋል።
       *[other] የመጨረሻው ጠጠር { $last } ላይ አርፎ ከ { LIST($holes) } { part-stones } ይበላል።
    }
board-would-bar = እዚያ ለአንድ ተራ ይታገዳል።
board-would-repeat = ይህ አንድን አቀማመጥ ለሦስተኛ ጊዜ ስለሚደግም ጨዋታው ያበቃል።
board-tap-again = ለመጫወት እንደገና ይንኩ።
board-tap-to-queue = ተራዎ ገና አልደረሰም። ተራዎ እንደደረሰ { $move }ን ለመጫወት እንደገና ይንኩ።
board-keys-away = በቁልፎች ለመጫወት መጀመሪያ በ Tab ወደ ሰሌዳው ይድረሱ ወይም ጠቅ ያድርጉት።
board-centre-first = መጀመሪያ Cን፣ ቀጥሎ Lን ወይም Rን ይጫኑ።
board-no-pass = ተራ ማሳለፍ የሚቻለው በኡም አል ባጋራ ብቻ፣ የሚጫወቱት ጉድጓድ ሲጠፋ ነው።
board-over = ጨዋታው አልቋል።
board-only-looking = አሁን በዚህ ሰሌዳ ላይ መጫወት አይቻልም።
board-still-pending = ያለፈው እርምጃዎ ገና እየተላከ ነው።
board-centre = ወዴት? Lን ወይም Rን ወይም የቀስት ቁልፍ ይጫኑ።
chip-last = መጨረሻ
chip-take = { $stones } ይበላል
chip-barred = ታግዷል
chip-repeats = 3ኛ ጊዜ
chip-hint = ፍንጭ
chip-goal = ግብ
chip-queued = ቀጣይ
board-empty = ጉድጓድ { $hole } ባዶ ነው።
board-barred = ጉድጓድ { $hole } ታግዷል፦ ያ ጠጠር አሁን ስለተሻገረ ወዲያው መመለስ አይችልም።
board-single = ጉድጓድ { $hole } ያለው አንድ ጠጠር ብቻ ነው፤ በኡም አል ባጋራ እሱን መጫወት አይፈቀድም።
board-wrong-row = ያ የ{ part-side } ረድፍ ነው። ከሌላኛው ረድፍ ጉድጓድ ይምረጡ።
board-not-your-turn = ተራዎን ይጠብቁ።
board-queued = ተራዎ እንደደረሰ { $move }ን ይጫወታሉ። ለመሰረዝ እንደገና ይምረጡት።
board-repetition = ይጠንቀቁ፦ { LIST($options, type: "disjunction") } አንድን አቀማመጥ ለሦስተኛ ጊዜ ደግሞ ጨዋታውን ይጨርሳል።
board-must-pass = ሁለት ጠጠር ያለው ጉድጓድ ስለሌለ ያለው አማራጭ ተራ ማሳለፍ ብቻ ነው።
board-your-turn = ተራው የእርስዎ ነው
board-turn = ተራው የ{ $name } ነው
board-to-move = ባለተራ
board-sowing = በመዝራት ላይ…
board-pending = እርምጃዎ እየተላከ ነው…
board-gathering = የቀረ እርምጃ የለም፦ እያንዳንዱ ወገን የራሱን ረድፍ ይሰበስባል።
board-sharing = ሦስተኛ ድግግሞሽ፦ በሰሌዳው ላይ ያሉት ጠጠሮች እኩል ይከፈላሉ።
board-stores = ጎተራዎች፦ ደቡብ { $south }፣ ሰሜን { $north }።
board-passed = { $name }፦ ተራ ታልፏል።
board-sowed =
    { $captured ->
        [0] { $name }፦ { part-stones } ከ { $hole } { part-direction } እስከ { $last } ተዘራ።
       *[other] { $name }፦ { part-stones } ከ { $hole } { part-direction } እስከ { $last } ተዘራ፤ ከ { LIST($holes) } { $captured } ተበላ።
    }
part-direction =
    { $direction ->
        [clockwise] በሰዓት አቅጣጫ
       *[anticlockwise] ከሰዓት አቅጣጫ በተቃራኒ
    }
result-won =
    { $score ->
        [none] አሸናፊ፦ { $name }
       *[other] አሸናፊ፦ { $name }፣ { $score }
    }
result-draw =
    { $score ->
        [none] አቻ
       *[other] አቻ፣ { $score }
    }
result-aborted = ጨዋታው ተሰርዟል
reason-no-move = የቀረ እርምጃ ስላልነበረ እያንዳንዱ ወገን የራሱን ረድፍ ሰበሰበ።
reason-repetition = አንድ አቀማመጥ ለሦስተኛ ጊዜ ስለመጣ የቀሩት ጠጠሮች ተከፋፈሉ።
reason-resignation = እጅ የሰጠው ወገን፦ { $loser }።
reason-agreement =
    { $drawn ->
        [yes] ሁለቱም ተጫዋቾች ተስማምተዋል።
       *[no] አሸናፊው ከታወቀ በኋላ ቆመ።
    }
reason-aborted = ያለ አሸናፊ ተሰርዟል።
reason-time-lost = የ{ $name } ሰዓት አለቀ።
reason-time-won = የ{ $name } ሰዓት አለቀ፤ ነገር ግን በጎተራው ውስጥ ከግማሽ በላይ፣ { part-stones } ነበረ።
reason-time-drew = የ{ $name } ሰዓት አለቀ፤ ነገር ግን በጎተራው ውስጥ ልክ ግማሽ፣ { part-stones } ነበረ።
reason-time-decided = በ{ $name } ጎተራ ውስጥ ከግማሽ በላይ፣ { part-stones } እያለ የአንዱ ሰዓት አለቀ።
reason-abandoned-lost = ጨዋታውን ጥሎ የወጣው ወገን፦ { $name }።
reason-abandoned-won = ጨዋታውን ጥሎ የወጣው ወገን፦ { $name }። ነገር ግን በጎተራው ውስጥ ከግማሽ በላይ፣ { part-stones } ነበረ።
reason-abandoned-drew = ጨዋታውን ጥሎ የወጣው ወገን፦ { $name }። ነገር ግን በጎተራው ውስጥ ልክ ግማሽ፣ { part-stones } ነበረ።
reason-abandoned-decided = በ{ $name } ጎተራ ውስጥ ከግማሽ በላይ፣ { part-stones } እያለ አንዱ ተጫዋች ወጣ።

## Playing

play-title = ጨዋታ
you = እርስዎ
play-computer = ኮምፒውተር
play-computer-at = ኮምፒውተር፣ ደረጃ { $level }
play-level = ደረጃ { $level }
level-1 = ጀማሪ፦ ለመጀመሪያ ድል።
level-2 = ለማጅ፦ ያየውን ይበላል።
level-3 = አማተር፦ ቀላል አደጋዎችን ያስተውላል።
level-4 = የተረጋጋ፦ ትንሽ ወደ ፊት ያያል።
level-5 = ንቁ፦ ወጥመድ ያዘጋጃል።
level-6 = ጠንካራ፦ ብዙም አይሳሳትም።
level-7 = ባለሙያ፦ አርቆ ያያል።
level-8 = ሙሉ አቅም፦ በተቻለው መጠን ወደ ፍጹምነት የቀረበ።
play-welcome = ለዚህ ጨዋታ አዲስ ነዎት?
play-welcome-more = ስምንት አጫጭር ትምህርቶች በሦስት ደቂቃ ገደማ ያስተምሩዎታል።
learn-title = አጨዋወቱን ይማሩ
play-dismiss = ደብቅ
play-first-move = ተራዎ ነው፦ ከረድፍዎ ጉድጓድ ይምረጡ
play-thinking = ኮምፒውተሩ እያሰበ ነው…
play-new-game = አዲስ ጨዋታ
tool-hint = ፍንጭ
tool-takeback = እርምጃ መልስ
tool-resign = እጅ ስጥ
tool-flip = አዙር
tool-analyse = ተንትን
tool-review = ገምግም
play-rematch = የመልስ ጨዋታ
play-try-level = ደረጃ { $level }ን ይሞክሩ
play-hint-withheld = ፍንጭ የለም፦ አንድ የኦንላይን ጨዋታዎ በዚህ አቀማመጥ ላይ ነው።
play-seeking-hint = ጥሩ እርምጃ በመፈለግ ላይ…
play-hint-is =
    { $move ->
        [cl] { part-hint-left }
        [CL] { part-hint-left }
        [cr] { part-hint-right }
        [CR] { part-hint-right }
       *[other] ፍንጭ፦ { $move }ን ይሞክሩ
    }
part-hint-left = ፍንጭ፦ መሀሉን በሰዓት አቅጣጫ ይሞክሩ
part-hint-right = ፍንጭ፦ መሀሉን ከሰዓት አቅጣጫ በተቃራኒ ይሞክሩ
play-took-back = እርምጃው ተመልሷል
play-resign-title = እጅ ይሰጣሉ?
play-resign-message = ጨዋታው እዚህ ያበቃል። አሸናፊ፦ { $winner }።
play-decided = አሸናፊው ታውቋል፦ ከጠጠሮቹ ከግማሽ በላይ በ{ $leader } ተበልተዋል። ማቆም ወይም እስከ መጨረሻው ውጤት መቀጠል ይችላሉ።
play-stop = እዚህ አቁም
tool-play-on = ቀጥል
play-looking-back =
    { $ply ->
        [0] መጀመሪያው
       *[other] ከ{ $plies } እርምጃዎች ከ{ $ply }ኛው በኋላ
    }
play-unfinished = ጨዋታው ሳያልቅ መዝገቡ እዚህ ያበቃል
play-unfinished-detail = ከውጭ የገባ ጨዋታ እንዳለ ይቆያል። “ከዚህ ቀጥል” አዲስ ጨዋታ ይጀምራል።
play-to-present = ወደ ጨዋታው ተመለስ
play-play-from-here = ከዚህ ቀጥል
play-missing = ይህ ጨዋታ በዚህ አሳሽ ውስጥ የለም
play-missing-detail = ጨዋታዎች የሚቀመጡት በተጫወቱበት አሳሽ ውስጥ ነው። ለሌላ ሰው ለመላክ ከእርምጃዎቹ ሥር ያለውን “አውጣ” ይጠቀሙ።
setup-from-position = ከዚህ አቀማመጥ ይቀጥሉ
setup-opponent = ተጋጣሚ
setup-opponents-computer = ኮምፒውተር
setup-opponents-person = አጠገብ ያለ ጓደኛ
setup-level = ደረጃ
setup-side = የእርስዎ ወገን
setup-sides-south = ደቡብ፣ አንደኛ
setup-sides-north = ሰሜን፣ ሁለተኛ
setup-sides-random = ማንኛውም
setup-side-to-move = { part-side }፣ ባለተራ
setup-name = የ{ part-side } ተጫዋች ስም
rule-set = ሕጎች
setup-start = ጨዋታውን ጀምር

## The lessons

learn-intro = በሦስት ደቂቃ ገደማ የሚፈቱ ስምንት አቀማመጦች።
learn-begin = መማር ይጀምሩ
learn-resume = ቀጥል
lesson-sowing-title = መዝራት
lesson-sowing-summary = የአንድን ጉድጓድ ጠጠሮች አንስተው አንድ በአንድ ይጣሉ።
lesson-sowing-teach = የታችኛው ረድፍ የእርስዎ ነው። ጉድጓድ ይምረጡ፦ ጠጠሮቹ ተነስተው ቀስቱ ወደሚያመለክተው አቅጣጫ በቀጣዮቹ ጉድጓዶች አንድ በአንድ ይጣላሉ።
lesson-sowing-goal = የመጨረሻ ጠጠርዎን B ላይ ያሳርፉ
lesson-sowing-right = ሦስት ጠጠር፣ ሦስት ጉድጓድ፦ e፣ A፣ ከዚያ B። እያንዳንዱ እርምጃ እንዲህ መዝራት ነው።
lesson-sowing-wrong = ጉድጓድ { $hole } { part-stones } ስለነበረው የመጨረሻው ጠጠር { $stones } ጉድጓድ ሄዶ { $last } ላይ አረፈ። ከ B በጠጠሮቹ ብዛት ልክ የሚርቀው ጉድጓድ የትኛው ነው?
lesson-direction-title = አቅጣጫ
lesson-direction-summary = የግራ ጉድጓዶች ወደ ግራ፣ የቀኝ ጉድጓዶች ወደ ቀኝ ይዘራሉ።
lesson-direction-teach = ሁለቱ የግራ ጉድጓዶችዎ ሁልጊዜ ወደ ግራ፣ በሰዓት አቅጣጫ ይዘራሉ። ሁለቱ የቀኝ ጉድጓዶችዎ ሁልጊዜ ወደ ቀኝ፣ ከሰዓት አቅጣጫ በተቃራኒ ይዘራሉ።
lesson-direction-goal = የመጨረሻ ጠጠርዎን D ላይ ያሳርፉ
lesson-direction-right = ጉድጓድ b ወደ ግራ ዘርቶ ጥጉን ይዞራል፦ a፣ E፣ ከዚያ D።
lesson-direction-wrong =
    { $left ->
        [yes] ወደ D አጭሩ መንገድ በግራ ነው፤ ግን { $move } አልፎት { $last } ላይ አረፈ። ጠጠሮቹን ይቁጠሩ።
       *[no] { $move } ወደ ቀኝ ይዘራል፤ { $last } ላይ አበቃ። ወደ D አጭሩ መንገድ በግራው ጫፍ ዞሮ ነው።
    }
lesson-centre-title = መሀሉ
lesson-centre-summary = የመሀሉ ጉድጓድ ወደመረጡት አቅጣጫ ይሄዳል።
lesson-centre-teach = ምርጫ የሚሰጥዎ የመሀሉ ጉድጓድ ብቻ ነው። ወደ ግራ ለመዝራት የግራ ግማሹን፣ ወደ ቀኝ ለመዝራት የቀኝ ግማሹን ይጫኑ።
lesson-centre-goal = የመጨረሻ ጠጠርዎን E ላይ ያሳርፉ
lesson-centre-right = ከመሀሉ ወደ ግራ፦ b፣ a፣ ከዚያ E። በመዝገብ ይህ እርምጃ cl ተብሎ ይጻፋል።
lesson-centre-wrong =
    { $hole ->
        [c] ጉድጓዱ እሱ ነው፤ ግን ወደ ቀኝ ሲሄድ { $last } ላይ ያበቃል። ወደ ሌላኛው አቅጣጫ ይላኩት።
       *[other] ጉድጓድ { $hole } ያለው አንድ አቅጣጫ ብቻ ነው፤ { $last } ላይ ያበቃል። መሀሉን ይሞክሩ።
    }
lesson-capturing-title = መብላት
lesson-capturing-summary = በሌላኛው ረድፍ 2 ወይም 4 አድርገው ይብሏቸው።
lesson-capturing-teach = የመጨረሻ ጠጠርዎ በተጋጣሚዎ ረድፍ አርፎ እዚያ ልክ 2 ወይም 4 ካደረገ፣ እነዚያ ጠጠሮች ወደ ጎተራዎ ይገባሉ። ብዙ ጠጠር ያለው ያሸንፋል።
lesson-capturing-goal = ጠጠር ይብሉ
lesson-capturing-right = B 3 ነበረው፤ የመጨረሻ ጠጠርዎ 4 አደረገው፤ አራቱም የእርስዎ ናቸው።
lesson-capturing-wrong =
    { $own ->
        [yes] የመጨረሻው ጠጠር በራስዎ ረድፍ { $last } ላይ አረፈ። መብላት የሚችሉት በተጋጣሚዎ ረድፍ ብቻ ነው።
       *[no] የመጨረሻው ጠጠር { $last } ላይ { $made } አደረገ። ልክ 2 ወይም 4 ማድረግ አለበት።
    }
lesson-runs-title = በተከታታይ መብላት
lesson-runs-summary = አንድ እርምጃ ብዙ ጉድጓዶችን ባዶ ሊያደርግ ይችላል።
lesson-runs-teach = ከበሉ በኋላ በዚያ ረድፍ አሁን የዘሩባቸውን ጉድጓዶች ወደ ኋላ ይመልከቱ። ተከታታዩ እስኪቋረጥ ድረስ 2 ወይም 4 ያለው ሁሉ የእርስዎ ነው።
lesson-runs-goal = በአንድ እርምጃ 8 ጠጠር ይብሉ
lesson-runs-right = C 2 ሆነ፤ ከእሱ በፊት B 4፣ A ደግሞ 2 ነበራቸው፦ ያልተቋረጠ ተከታታይ።
lesson-runs-wrong =
    { $captured ->
        [0] { lesson-capturing-wrong }
       *[other] ያ { $captured } ይበላል፤ ተከታታዩም እዚያ ይቆማል። 2 ወይም 4 ለመሆን አንድ አንድ የቀራቸው ሦስት ተከታታይ ጉድጓዶች የትኞቹ ናቸው?
    }
lesson-laps-title = ረጅም ዙር
lesson-laps-summary = አሥር ወይም ከዚያ በላይ ጠጠሮች ሰሌዳውን ሙሉ ይዞራሉ።
lesson-laps-teach = አሥር ጠጠሮች ሙሉ ዙር ይዞራሉ፤ አሥረኛው ባዶ ባደረጉት ጉድጓድ ውስጥ ይወድቃል። ስለዚህ 12 ጠጠሮች የሚያበቁት 2 ጠጠሮች በሚያበቁበት ጉድጓድ ነው፤ አንዳንድ ጉድጓዶችም ሁለት ጠጠር ያገኛሉ።
lesson-laps-goal = ጠጠር ይብሉ
lesson-laps-right = ጉድጓድ A ሁለት ጊዜ ስለተዘራበት 2ቱ ጠጠሮቹ 4 ሆኑ።
lesson-laps-wrong = { lesson-capturing-wrong } ትልቁ ጉድጓድዎ ምን ያደርግ ይሆን?
lesson-barred-title = የታገደው ጠጠር
lesson-barred-summary = ብቸኛ ጠጠር ወዲያው መመለስ አይችልም።
lesson-barred-teach = አንድ ብቸኛ ጠጠር ወደ ማዶ ባዶ ጉድጓድ ካሻገሩ ጠጠሩ ይታገዳል፦ ተጋጣሚዎ በቀጣዩ እርምጃ ሊጫወተው አይችልም።
lesson-barred-goal = ለተጋጣሚዎ የታገደ ጠጠር ይተዉ
lesson-barred-right = ለአንድ እርምጃ ሰሜን Aን መጫወት አይችልም። ከዚያ በኋላ እንደ ማንኛውም ጠጠር ነው።
lesson-barred-wrong =
    { $stones ->
        [1] ያ ብቸኛ ጠጠር ነበር፤ ግን { $last } ባዶ አልነበረም።
       *[other] ጉድጓድ { $hole } { part-stones } ነበረው። ሊታገድ የሚችለው የአንድ ጠጠር እርምጃ ብቻ ነው።
    }
lesson-ending-title = ፍጻሜው
lesson-ending-summary = እርምጃ ሲጠፋ እያንዳንዱ ወገን የራሱን ረድፍ ይሰበስባል።
lesson-ending-teach = ባለተራው እርምጃ ሲያጣ ጨዋታው ያበቃል። ያኔ እያንዳንዱ ወገን የራሱን ረድፍ ወደ ጎተራው ይጨምራል። 20 ለ24 እየተመሩ ነው፤ ግን የሰሜን ረድፍ ባዶ ነው።
lesson-ending-goal = ጨዋታውን አሁን ጨርሰው ያሸንፉ
lesson-ending-right = ሰሜን እርምጃ ስላጣ 6ቱን ጠጠሮችዎን ሰብስበው 26–24 አሸነፉ።
lesson-ending-wrong =
    { $score ->
        [none] ያ በሰሜን ረድፍ ጠጠር ስለሚጥል ሰሜን መጫወት ይችላል፤ ጨዋታውም ይቀጥላል። በራስዎ በኩል ያቆዩአቸው።
       *[other] { $last } ላይ ያለው ጠጠር ስለታገደ ጨዋታው አበቃ። ግን በሰሜን ረድፍ ስለነበረ ሰሜን ሰበሰበው፦ { $score }።
    }
learn-steps = ትምህርቶች
learn-numbered = { $number }. { $title }

learn-step =
    { $solved ->
        [yes] ትምህርት { $number }፦ { $title }፣ ተፈቷል
       *[no] ትምህርት { $number }፦ { $title }
    }
learn-solved = ተፈቷል
learn-look = ጠጠሮቹ ወዴት እንደሚሄዱ ለማየት ወደ ጉድጓድ ያመልክቱ ወይም አንዴ ይንኩት።
learn-right = በጣም ጥሩ
learn-wrong = ትክክል አይደለም
learn-again = እንደገና ይሞክሩ
drill-reveal = አሳየኝ
learn-next = ቀጣይ ትምህርት
learn-first-game = የመጀመሪያ ጨዋታዎን ይጫወቱ
games-play = ጨዋታ ይጫወቱ
learn-read-rules = ሕጎቹን ያንብቡ

## The rules

rules-title = የአለሙንጉላ ሕጎች
rules-intro = በምዕራብ ኢትዮጵያ ያሉ ወታዊቶች የሚጫወቱት የሁለት ሰው የገበጣ ጨዋታ። አሥር ጉድጓድ፣ ሃምሳ ጠጠር፤ ዕድል ቦታ የለውም። በመጨረሻ ብዙ ጠጠር ያለው ያሸንፋል።
rules-print = ከሰሌዳ ጋር አትም
rules-learn = እየተጫወቱ ይማሩ
rules-board-title = ሰሌዳው
rules-board-text = እያንዳንዱ ተጫዋች በራሱ በኩል ያለው ባለ አምስት ጉድጓድ ረድፍና የበላቸውን ጠጠሮች የሚያስቀምጥበት ጎተራ አለው። እያንዳንዱ ጉድጓድ በአምስት ጠጠር ይጀምራል። ደቡብ መጀመሪያ ይጫወታል፤ ከዚያ ተጫዋቾቹ በየተራ ይጫወታሉ።
rules-board-before = እያንዳንዱ ተጫዋች ጉድጓዶቹን ከራሱ ግራ ጀምሮ በፊደል ይሰይማል፦ ደቡብ ከ a እስከ e፣ ሰሜን ከ A እስከ E።
rules-sowing-title = መዝራት
rules-sowing-text =
    ከጉድጓዶችዎ የአንዱን ጠጠሮች በሙሉ አንስተው በሁለቱም ረድፎች እየዞሩ በቀጣዮቹ ጉድጓዶች አንድ በአንድ ይጣሉ። በጎተራ ውስጥ በጭራሽ አይዘራም። እርምጃው በመጨረሻው ጠጠር ያበቃል።

    ሁለቱ የግራ ጉድጓዶችዎ ወደ ግራ፣ በሰዓት አቅጣጫ ይዘራሉ። ሁለቱ የቀኝ ጉድጓዶችዎ ወደ ቀኝ፣ ከሰዓት አቅጣጫ በተቃራኒ ይዘራሉ። የመሀሉ ጉድጓድ ወደመረጡት አቅጣጫ ይሄዳል።
rules-sowing-before = ደቡብ ወደ ቀኝ የሚዘራውን የ dን አምስት ጠጠሮች ያነሳል።
rules-sowing-after = በ e፣ A፣ B፣ C እና D ውስጥ ይወድቃሉ።
rules-capturing-title = መብላት
rules-capturing-text = የመጨረሻ ጠጠርዎ በተጋጣሚዎ ረድፍ ወድቆ እዚያ 2 ወይም 4 ካደረገ እነዚያን ጠጠሮች ይበላሉ። በዘሩበት መንገድ ላይ ከእሱ በፊት በተከታታይ ያሉትንም ጉድጓዶች፣ 2 ወይም 4 እስከያዙና በዚያ ረድፍ እስካሉ ድረስ ይበላሉ።
rules-capturing-before = ከ d የተነሳው የመጨረሻ ጠጠር C ላይ 4 ያደርጋል። ከእሱ በፊት B አሁን 2 አለው።
rules-capturing-after = ደቡብ ሁለቱንም ይበላል። A 6 ስላለው ተከታታዩን ያቋርጣል።
rules-laps-title = ረጅም ዙር
rules-laps-text = አሥር ወይም ከዚያ በላይ ጠጠሮች ሰሌዳውን ሙሉ ይዞራሉ። ባዶ ያደረጉት ጉድጓድም እንደ ሌሎቹ ይዘራበታል።
rules-laps-before = ደቡብ ከ b አሥራ አንድ ጠጠር ይዘራል።
rules-laps-after = አሥረኛው ተመልሶ b ውስጥ፣ አሥራ አንደኛው a ውስጥ ይወድቃል።
rules-barred-title = የታገደው ጠጠር
rules-barred-text = አንድ ብቸኛ ጠጠር በተጋጣሚዎ ረድፍ ወዳለ ባዶ ጉድጓድ ካስገቡ ያ ጉድጓድ ይታገዳል፦ ጠጠሩ ወዲያው መመለስ አይችልም። እገዳው ለአንድ እርምጃ ይቆያል።
rules-barred-before = ደቡብ በ e ያለውን ብቸኛ ጠጠር ወደ ባዶው A ያሻግራል።
rules-barred-after = ሰሜን ከ A በስተቀር ማንኛውንም ጉድጓድ መጫወት ይችላል።
rules-ending-title = ፍጻሜው
rules-ending-text = ባለተራው እርምጃ ሲያጣ ጨዋታው ያበቃል፦ ረድፉ ባዶ ሲሆን ወይም የታገደ ጠጠር ብቻ ሲኖረው። ያኔ እያንዳንዱ ተጫዋች በራሱ ረድፍ ያሉትን ጠጠሮች ይሰበስባል። ብዙ ጠጠር ያለው ያሸንፋል፤ 25–25 አቻ ነው።
rules-ending-before = ደቡብ በ b የሰሜንን የመጨረሻ ጉድጓድ ይበላል።
rules-ending-after = ሰሜን መጫወት አይችልም። ደቡብ የቀሩትን ስድስት ሰብስቦ 28–22 ያሸንፋል።
rules-choices-title = ምንጮቹ ያልገለጹት
rules-choices-text =
    ስለ ጨዋታው የተጻፉት ምንጮች አንዳንድ ነገሮችን አይገልጹም፤ ስለዚህ የሚከተሉት የዚህ ፕሮግራም ምርጫዎች ናቸው። በረጅም ዙር ባዶ የተደረገው ጉድጓድ ይዘራበታል። ለተጋጣሚዎ እርምጃ የመተው ግዴታ የለብዎትም፤ ሙሉ ረድፉን መብላትም ይችላሉ። የራስዎን ረድፍ ባዶ ማድረግ ጨዋታውን አይጨርሰውም፤ የተጋጣሚው መልስ እንደገና ሊሞላው ይችላልና።

    ባለተራው ያው ሆኖ አንድ ዓይነት አቀማመጥ ለሦስተኛ ጊዜ ከመጣ ጨዋታው ያበቃል፤ በሰሌዳው ላይ ያሉት ጠጠሮችም እኩል ይከፈላሉ። 26 የበላ ተጫዋች አሸንፏል፤ ጨዋታው እዚያ ሊቆም ወይም እስከ መጨረሻው ውጤት ሊቀጥል ይችላል።
rules-um-el-bagara-title = ኡም አል ባጋራ
rules-um-el-bagara-text = ይህ የሱዳን ባጋራዎች “የላም ጨዋታ” የአለሙንጉላ የቅርብ ዘመድ ነው፤ ዴቪስ እ.ኤ.አ. በ1925 ገልጾታል። አንድ ጠጠር ብቻ ያለውን ጉድጓድ መጫወት ስለማይቻል ምንም አይታገድም። እርምጃ ያጣ ተጫዋች ተራውን ያሳልፋል፤ ጨዋታው የሚያበቃው ሁለቱም መጫወት ሲያቅታቸው ብቻ ነው። ሌላው ሁሉ ተመሳሳይ ነው።
rules-um-el-bagara-before = ደቡብ ያለው ብቸኛ ጠጠሮች ብቻ ስለሆነ ተራውን ማሳለፍ አለበት። ሰሜን በ A ወይም በ C መቀጠል ይችላል።
rules-notation-title = እርምጃዎችን መጻፍ
rules-notation-text = እርምጃ የሚጻፈው በጉድጓዱ ፊደል ነው። መሀሉ ወደ ተጫዋቹ ግራ ሲዘራ cl፣ ወደ ቀኝ ሲዘራ cr ነው። ሲበላ የተበላው ብዛት ይጨመራል፤ ለምሳሌ e+4።
rules-origin-title = ጨዋታው ከየት መጣ
rules-origin-text =
    አለሙንጉላ በኢትዮጵያና በሱዳን የሚኖሩ የበርታ ቋንቋ ተናጋሪ የሆኑት የወታዊት ሕዝብ ጨዋታ ነው። በምዕራብ ኢትዮጵያ በአሶሳና በቤንሻንጉል አካባቢ በአብዛኛው ወጣቶች ይጫወቱታል። የእንጨት ሰሌዳውን ቲሲያ አለሙንጉላ (tisiya alemungula)፣ ጉድጓዶቹን ደግሞ ፉል አለሙንጉላ (ful alemungula) ይሏቸዋል።

    ጨዋታውን ለመጀመሪያ ጊዜ የገለጹት ሪቻርድ ፓንክረስት ናቸው፤ እ.ኤ.አ. በ1971። እዚህ ያሉት ሕጎች በ Mancala World የቀረበውን ይከተላሉ።
rules-sheet-title = መጫወቻ ሰሌዳ
rules-sheet-detail = በአሥሩም ጉድጓዶች ውስጥ አምስት አምስት ባቄላ፣ ዶቃ ወይም ትንሽ ጠጠር ያስቀምጡ። በቀኝዎ ያለው ረጅም ጉድጓድ ጎተራዎ ነው።
rules-sheet-label = ባለ አምስት ጉድጓድ ሁለት ረድፎችና በየጫፉ ጎተራ ያለው ባዶ ሰሌዳ።
rules-picture = ሰሌዳ። የደቡብ ጉድጓዶች ከ a እስከ e { $south } ይዘዋል። የሰሜን ጉድጓዶች ከ A እስከ E { $north } ይዘዋል።

## Your games

games-title = ጨዋታዎችዎ
games-intro = በዚህ አሳሽ የተጫወቷቸው ወይም ያስገቧቸው፣ የኦንላይኖቹንም ጨምሮ።
games-none = ገና ጨዋታ የለም
games-none-detail = የሚጫወቱት ወይም የሚያስገቡት ጨዋታ ሁሉ እዚህ ይዘረዘራል።
games-versus = { $south } ከ { $north }
games-day = { DATETIME($date, dateStyle: "medium", timeZone: "UTC") }

games-month = { DATETIME($date, month: "short", year: "numeric", timeZone: "UTC") }

games-online = ኦንላይን
games-online-game = የኦንላይን ጨዋታ
games-invitation = ግብዣዎ
standing-your-turn = የእርስዎ ተራ
standing-their-turn = የተጋጣሚ ተራ
standing-waiting = በመጠበቅ ላይ
standing-expired = ጊዜው አልፏል
standing-withdrawn = ተነስቷል
standing-aborted = ተሰርዟል
standing-unfinished = ያላለቀ
standing-won = ድል
standing-lost = ሽንፈት
standing-drawn = አቻ
games-more = ተጨማሪ አሳይ
delete = አጥፋ
games-delete-title = ይህ ጨዋታ ይጥፋ?
games-delete-message = “{ $game }” ለዘለቄታው ይጠፋል።
import-action = አስገባ
import-label = መዝገቦች፣ የእርምጃዎች ዝርዝር፣ አቀማመጥ ወይም ሊንክ
import-imported = { part-games } ገብቷል።
import-known = { part-games } ቀድሞውኑ እዚህ ነበር።
import-unsaved = { part-games } ማስቀመጥ አልተቻለም፤ ገጹን ሲዘጉ ወይም ሲያድሱ ይጠፋል።
games-export-action = ሁሉንም አውጣ
games-export-working = መዝገቦቹን በመጻፍ ላይ…
games-export-scope = የኦንላይን ጨዋታዎች የሚካተቱት በውጤት ከተጠናቀቁ በኋላ ነው።
games-export-several = እያንዳንዱ ተመልሶ ለመግባት አነስ እንዲል ጨዋታዎችዎ በ{ $count } ፋይሎች ተከፍለዋል።
games-export-whole = { part-games } አውርድ
games-export-part = { part-games } የያዘውን ፋይል { $number } አውርድ
source-rules = ሕጎች፣ ጽሑፉ ካልጠቀሳቸው
source-file = ፋይል ክፈት
source-empty = መጀመሪያ እዚህ የሆነ ነገር ይለጥፉ ወይም ፋይል ይክፈቱ።
source-too-large = ያ በአንድ ጊዜ ሊነበብ ከሚችለው { $megabytes } ሜጋባይት ይበልጣል።
source-no-game = በዚህ ውስጥ ሊነበብ የሚችል ጨዋታ የለም።
source-faults = { part-games } ማንበብ አልተቻለም፦
source-which =
    { $count ->
        [1] ይህ ጨዋታ ሊከፈት ይችላል፦
       *[other] ከእነዚህ { $count } ጨዋታዎች የትኛው?
    }
source-game = { $number }. { $south } – { $north }፣ { move-count }
games-link-cut = ይህ ሊንክ ስለተቆረጠ ስሞቹንና ማስታወሻዎቹን አጥቷል። እንደገና እንዲላክልዎ ይጠይቁ።
games-link-newer = በዚህ ሊንክ ያሉት ስሞችና ማስታወሻዎች አዲስ የአለሙንጉላ ስሪት ይፈልጋሉ።
games-link-no-moves = ይህ ሊንክ እርምጃዎችን አልያዘም። ከፍተው ጨዋታውን ከዚያ ያውጡት።

## Your data

backup-title = መረጃዎ
backup-intro = ጨዋታዎችዎ፣ ትንተናዎችዎ፣ የኦንላይን ወንበሮችዎ፣ የትምህርት ሂደትዎና ቅንብሮችዎ የሚቀመጡት በዚህ አሳሽ ውስጥ ብቻ ነው። ለጥንቃቄ ወይም ለሌላ መሣሪያ አንድ ፋይል ሁሉንም ይይዛል።
backup-secret = ፋይሉን ለማንም አይስጡ፦ የያዘው ሰው በኦንላይን ጨዋታዎችዎ መጫወት፣ በክለቡም መለያዎን መጠቀም ይችላል።
backup-persistent = ይህ አሳሽ በራሱ እንደማያጠፋቸው ተስማምቷል።
backup-fleeting = ይህ አሳሽ ቦታ ሲያጥረው ሊያጠፋቸው ይችላል፤ Safari ደግሞ ለሰባት ቀን ካልጎበኙ ያጠፋቸዋል።
backup-remedies-full = ገጹን ሲዘጉ ወይም ሲያድሱ የቅርብ ለውጦችዎ ይጠፋሉ። መረጃዎን በፋይል ያስቀምጡ ወይም ቦታ ለማግኘት ጥቂት ጨዋታዎችን ያጥፉ።
backup-remedies-blocked = መረጃዎን በፋይል ካላስቀመጡ ገጹን ሲዘጉ ወይም ሲያድሱ ሁሉም ነገር ይጠፋል።
backup-save = በፋይል አስቀምጥ
backup-restore = ከፋይል መልስ
backup-too-large = ያ ፋይል ከ{ $megabytes } ሜጋባይት በላይ ነው፤ አሳሽ ሊይዘው ከሚችለው ይበልጣል።
backup-too-many = ያ ፋይል ከ{ $count } በላይ ንጥሎች አሉት፤ አሳሽ ሊይዘው ከሚችለው ይበልጣል።
backup-foreign = ያ የአለሙንጉላ መረጃ ፋይል አይደለም ወይም ተቆርጧል። ለጨዋታ መዝገቦች “አስገባ”ን ይጠቀሙ።
backup-newer = ያ ፋይል ከአዲስ የአለሙንጉላ ስሪት የመጣ ቅርጸት { $version } ነው። በዚያው ስሪት ይመልሱት።
backup-unchanged = በዚህ አሳሽ ውስጥ ምንም አልተለወጠም።
backup-empty = ያ ፋይል ምንም አልያዘም።
backup-restored = { $count } ንጥል ተመልሷል።
backup-known = { $count } ንጥል ቀድሞውኑ እዚህ ነበር።
backup-unsaved = { $count } ንጥል ማስቀመጥ አልተቻለም፤ የሚቆየው ገጹን እስኪዘጉ ወይም እስኪያድሱ ብቻ ነው።
backup-different = ፋይሉና ይህ አሳሽ በሚለያዩበት ቦታ የዚህ አሳሽ መረጃ ይቆያል፦ { LIST($kinds) }።
backup-damaged = { $count } የተበላሸ ንጥል ሳይመለስ ተትቷል፦ { LIST($kinds) }።
backup-kind =
    { $kind ->
        [game] ጨዋታዎች
        [analysis] ትንተናዎች
        [identity] የክለብ መለያዎ
        [seat] የኦንላይን ወንበሮች
        [puzzles] የእንቆቅልሽ ውጤቶች
        [coach] { part-coach-data }
        [trainer] { part-coach-data }
        [lessons] ትምህርቶች
        [strategy] ትምህርቶች
        [settings] ቅንብሮች
        [language] ቅንብሮች
        [setup] ቅንብሮች
        [online-setup] ቅንብሮች
        [analysis-board] ቅንብሮች
       *[other] ሌላ መረጃ
    }

## Online play

online-title = ኦንላይን ይጫወቱ
online-lead = ለጓደኛ ሊንክ ይላኩ ወይም በአዳራሹ ተጋጣሚ ያግኙ። መመዝገብ አያስፈልግም፦ ስም ብቻ ይበቃል።
online-clock = { $minutes } ደቂቃ + { $seconds } ሰከንድ
online-no-clock = ያለ ሰዓት
online-versus = { $south } – { $north }

online-connected = መስመር ላይ
online-away = ከመስመር ውጭ
online-you-play = የእርስዎ ወገን፦ { part-side }
lobby-invite = ጓደኛ ይጋብዙ
lobby-post = በአዳራሹ ይለጥፉ
lobby-invitations = ተጋጣሚ በመጠበቅ ላይ
lobby-no-invitations = አሁን የሚጠብቅ ሰው የለም። ጨዋታ ይለጥፉ፤ እዚህ ለሁሉም ይታያል።
lobby-playing = አሁን እየተካሄዱ ያሉ
lobby-join = ተቀላቀል
lobby-watch = ተመልከት
lobby-yours = የእርስዎ
online-setup-name = ስምዎ
online-setup-name-missing = ተጋጣሚዎ የሚያየው ስም ይጻፉ።
online-setup-clock = ሰዓት
online-setup-no-clock = የለም
online-setup-other-clock = ሌላ
online-setup-no-clock-note = የፈለጉትን ያህል ጊዜ፣ ቀናትም ቢሆን ይውሰዱ።
online-setup-clock-note = ለእያንዳንዱ { $minutes } ደቂቃ፣ በየእርምጃው ደግሞ { $seconds } ሰከንድ ይጨመራል።
online-setup-minutes = ደቂቃ ለእያንዳንዱ
online-setup-increment = በየእርምጃው የሚጨመር ሰከንድ
online-setup-create-private = ግብዣውን አዘጋጅ
online-setup-create-public = ጨዋታውን ለጥፍ
invitation-private = ይህን ሊንክ ለጓደኛ ይላኩ። ወንበሩ እንደተያዘ ጨዋታው ይጀምራል።
invitation-public = ጨዋታዎ በአዳራሹ ውስጥ ነው። ሊንኩንም ለማንም መላክ ይችላሉ።
invitation-link = የግብዣ ሊንክ
tool-share = አጋራ
online-withdraw = ጥያቄውን አንሳ
invitation-invites = ከ{ $name } የመጣ የጨዋታ ግብዣ
invitation-join = ወንበሩን ይያዙ
invitation-newcomer = ለጨዋታው አዲስ ነዎት? ትምህርቶቹ ሦስት ደቂቃ ይወስዳሉ።
invitation-expired = የዚህ ግብዣ ጊዜ አልፏል
invitation-expired-detail = ወንበሩን በጊዜ የያዘው ሰው የለም።
invitation-withdrawn = ይህ ግብዣ ተነስቷል
invitation-withdrawn-detail = ጨዋታው ሳይጀመር ላኪው ሰርዞታል።
invitation-missing = እንዲህ ያለ ጨዋታ የለም
invitation-missing-detail = ሊንኩ በስህተት የተጻፈ፣ የተቆረጠ ወይም የሌላ ሰርቨር ሊሆን ይችላል።
invitation-to-lobby = ወደ አዳራሹ
online-only-here = ይህን ሊንክ መክፈት የሚችለው ይህ ኮምፒውተር ብቻ ነው።
online-only-here-remedy = በኔትወርክዎ ያሉ ሌሎች እንዲቀላቀሉ መተግበሪያውን አቁመው በዚህ እንደገና ያስጀምሩት፦
online-device-title = ወደ ሌላ መሣሪያ ይዛወሩ
online-device-explanation = ከዚሁ ወንበር ለመጫወት ይህን ሊንክ እዚያ ይክፈቱ። ለማንም አይስጡት፦ የያዘው ሰው በእርስዎ ምትክ መጫወት ይችላል።
online-device-link = የወንበርዎ ምስጢራዊ ሊንክ
online-device-kept = ይህ አሳሽ በዚህ ጨዋታ ቀድሞውኑ ወንበር አለው፤ እሱንም ይይዛል። ሊንኩን በሌላ አሳሽ ይክፈቱ።
online-device-refused = ያ የወንበር ሊንክ ለዚህ ጨዋታ ስለማይሠራ ተመልካች ብቻ ነዎት።
online-watching = { $count } ተመልካች
online-seats-taken = ሁለቱም ወንበሮች ስለተያዙ ተመልካች ነዎት።
online-reconnecting = እንደገና በመገናኘት ላይ…
online-lost-idle-untimed = አሁን ሰርቨሩን ማግኘት አልተቻለም።
online-lost-idle-timed = ሰርቨሩ ራሱ ካልቆመ በቀር ሰዓቱ መቁጠሩን ይቀጥላል።
online-lost-moved-untimed = ሰርቨሩ እንደተገኘ እርምጃዎ ይላካል።
online-lost-moved-timed = ሰርቨሩ ራሱ ካልቆመ በቀር እርምጃዎ እስኪደርስ ሰዓትዎ ይቆጥራል።
online-paused = ሰዓቶቹ ቆመዋል
online-paused-detail = ሰርቨሩ አሁን እርምጃዎችን ማስቀመጥ አይችልም። ይህ ጊዜ በማንም ላይ አይቆጠርም።
online-overtaken = እርምጃዎ ሳይደርስ ጨዋታው ስለተለወጠ እርምጃው አልተፈጸመም።
online-no-rematch = ያቀረቡት የመልስ ጨዋታ ጥያቄ ተቀባይነት አላገኘም።
online-awaited-game = ከ{ $name } ጋር ያለዎት ጨዋታ ተጀምሯል።
online-awaited-rematch = ከ{ $name } ጋር ያለዎት የመልስ ጨዋታ ተጀምሯል።
online-awaited-open = ወደ ጨዋታው
online-clock-of = የ{ $name } ሰዓት
online-low-time = ከሃያ ሰከንድ ያነሰ ቀርቶዎታል።
online-began = ከ{ $name } ጋር ያለው ጨዋታ ተጀምሯል።
online-took-back = እርምጃው ተመልሷል
tool-draw = አቻ
tool-stop = አቁም
tool-abort = ሰርዝ
online-resign-message = ጨዋታው እዚህ ያበቃል። አሸናፊ፦ { $winner }።
online-abort-title = ጨዋታው ይሰረዝ?
online-abort-message = ጨዋታው ያለ አሸናፊ ይሰረዛል።
online-offered-draw = ከ{ $name } የአቻ ጥያቄ ቀርቧል።
online-offered-stop = አሸናፊው ስለታወቀ እዚህ የማቆም ጥያቄ ከ{ $name } ቀርቧል።
online-offered-takeback = { $name } የመጨረሻ እርምጃቸውን ለመመለስ ጠይቀዋል።
online-offered-rematch = ወገን ተቀያይሮ የመልስ ጨዋታ ጥያቄ ከ{ $name } ቀርቧል።
online-awaiting-draw = አቻ ጠይቀዋል።
online-awaiting-stop = እዚህ ለማቆም ጠይቀዋል።
online-awaiting-takeback = እርምጃዎን ለመመለስ ጠይቀዋል።
online-awaiting-rematch = የመልስ ጨዋታ ጠይቀዋል።
online-declined = ጥያቄው በ{ $name } ውድቅ ተደርጓል።
online-accept = ተቀበል
online-decline = አልቀበልም
online-decided = አሸናፊው ታውቋል፦ ከጠጠሮቹ ከግማሽ በላይ የ{ $name } ናቸው።
online-gone = ከ{ $name } ጋር ግንኙነት የለም። በተራቸው ለአምስት ደቂቃ ካልተመለሱ ጨዋታው ያበቃል።
online-offer-stop = ለማቆም ጠይቅ
online-to-rematch = ወደ መልስ ጨዋታው
online-lasting-link = የዚህ ጨዋታ ሊንክ
chat-title = ውይይት
chat-empty = ይህን ውይይት የሚያዩት ሁለቱ ተጫዋቾች ብቻ ናቸው።
chat-muted-note = የተጋጣሚዎ መልእክቶች ተደብቀዋል።
chat-mute = መልእክት ደብቅ
chat-unmute = መልእክት አሳይ
chat-message = መልእክት
chat-placeholder = መልካም ነገር ይጻፉ
chat-send = ላክ
chat-said = { $name }፦ { $words }

## The club

nav-club = ክለብ
club-title = ክለቡ
club-lead = በዚህ ሰርቨር ተጫዋቾች መካከል ነጥብ የሚያሰጡ ጨዋታዎች፣ የደረጃ ሰንጠረዥ እና ውድድሮች።
club-join-title = ተጫዋች ይሁኑ
club-join-detail = ስም ይምረጡ፤ ይበቃል። የይለፍ ቃል የለም። እዚህ ያለ ማንኛውም ሰው ስምዎን፣ የብቃት ነጥብዎን እና ያለቁ ጨዋታዎችዎን ማየት ይችላል።
club-join = ይህን ስም ያዝ
club-join-elsewhere = ቀድሞውኑ ተጫዋች ነዎት? የግል ሊንክዎን በዚህ መሣሪያ ይክፈቱ። ከጠፋ አስተናጋጁ አዲስ ሊሰጥዎ ይችላል።
club-banned = አስተናጋጁ { $name }ን አግዷል። አሁንም መረጃዎን ማውረድ ወይም ማጥፋት፣ እንደ እንግዳም መጫወት ይችላሉ።
club-unknown = ይህ አሳሽ { $name }ን ይዟል፤ ሰርቨሩ ግን ያንን ምስጢር አያውቀውም። ተቀይሮ ሊሆን ይችላል፦ አዲሱን የግል ሊንክ ይክፈቱ ወይም አስተናጋጁን ይጠይቁ።
club-playing-as = የሚጫወቱት { $name } በሚለው ስም ነው።
club-rated-needs-name = ይህ ጨዋታ ነጥብ ስለሚያሰጥ በክለቡ ውስጥ የራስዎ ስም ያስፈልግዎታል።
club-name-missing = እዚህ ስም ይጻፉ።
club-profile = መገለጫ
club-player = ተጫዋች
club-rank = ደረጃ
club-rating = የብቃት ነጥብ
club-games = ጨዋታዎች
club-wins = ድል
club-draws = አቻ
club-losses = ሽንፈት
club-bot = ቦት
club-qr = ሊንኩ በ QR ኮድ
club-rating-value =
    { $provisional ->
        [yes] { $rating }?
       *[no] { $rating }
    }
club-rating-change = { $rating } ({ NUMBER($change, signDisplay: "always") })
club-new-rating = የብቃት ነጥብዎ፦ { $rating }
club-their-rating = የተጋጣሚ የብቃት ነጥብ፦ { $rating }
link-title = የግል ሊንክ
link-advice = የግል ሊንክዎ ወደ ሌላ መሣሪያ ይወስድዎታል። ቅጂ ያስቀምጡ፦ የዚህ አሳሽ መረጃ ቢጠፋ የሚመለሱበት እሱ ነው።
link-explanation = በሌላ መሣሪያም ላይ በስምዎ ለመጫወት ይህን እዚያ ይቃኙ ወይም ይክፈቱ። ለማንም አይስጡት፦ የያዘው ሰው በስምዎ መጫወትና መለያዎን ማጥፋት ይችላል።
link-of = የ{ $name } የግል ሊንክ
link-replace = ሊንኩን ቀይር
link-replace-message = አሮጌው ሊንክ ወዲያውኑ መሥራት ያቆማል፤ መለያዎም በሌሎች መሣሪያዎችዎና ባስቀመጧቸው የመረጃ ፋይሎች አይሠራም። በዚህ አሳሽ ግን መሥራቱን ይቀጥላል።
link-replaced = ይህ አዲሱ ሊንክዎ ነው። አሮጌው ከእንግዲህ አይሠራም።
link-refused = ያ የግል ሊንክ እዚህ አይሠራም። ተቆርጦ ወይም ተቀይሮ ሊሆን ይችላል።
link-adopted = በዚህ አሳሽ እርስዎ { $name } ነዎት።
link-other-title = ወደ { $linked } ይቀየር?
link-other-message = ይህ አሳሽ { $held }ን ይዟል፤ መያዝ የሚችለውም አንድ ተጫዋች ነው። ከመቀየርዎ በፊት ከታች ያለውን ሊንክ ያስቀምጡ፦ መመለሻው እሱ ነው።
link-keep = { $held } ሆነው ይቆዩ
link-change = ወደ { $linked } ቀይር
account-title = መለያዎ
account-export = መረጃዎን ያውርዱ
account-forget = ከዚህ አሳሽ ውጣ
account-forget-message = ይህ አሳሽ { $name }ን ይረሳል፤ ተጫዋቹ ግን በክለቡ ይቆያል። መጀመሪያ ከታች ያለውን ሊንክ ያስቀምጡ፦ መመለሻው እሱ ነው።
account-delete = መለያዎን ያጥፉ
account-delete-message = { $name } የሚለው ስም፣ የብቃት ነጥቦችዎና መልእክቶችዎ ለዘለቄታው ይጠፋሉ። ያላለቁ ጨዋታዎችዎን ይተዋሉ፤ የሚያዘጋጇቸው ውድድሮችም ያበቃሉ። ጨዋታዎቹ ያለ ስምዎ ለተጋጣሚዎችዎ ይቆያሉ።
account-deleted = የ{ $name } መለያ ጠፍቷል።
ladder-title = የደረጃ ሰንጠረዥ
ladder-empty = እስካሁን የረጋ የብቃት ነጥብ ያለው የለም።
ladder-note = የብቃት ነጥብ ወደ አሥራ ሁለት ከሚጠጉ ነጥብ የሚያሰጡ ጨዋታዎች በኋላ ይረጋል፤ ያኔ እዚህ ይታያል።
profile-since = ከ{ DATETIME($date, dateStyle: "medium") } ጀምሮ ተጫዋች
profile-banned = የታገደ
profile-provisional = የጥያቄ ምልክቱ የብቃት ነጥቡ ገና እንዳልረጋ ያሳያል፦ ተጨማሪ ነጥብ የሚያሰጡ ጨዋታዎች ያስፈልጉታል።
profile-ratings = የብቃት ነጥብ በጊዜ ሂደት
profile-rating-point = የብቃት ነጥብ { $rating }
profile-no-ratings = እስካሁን ነጥብ የሚያሰጥ ጨዋታ የለም።
profile-no-games = እስካሁን ያለቀ ጨዋታ የለም።
profile-losses = በየጨዋታው የባከኑ ጠጠሮች
profile-loss =
    { $exact ->
        [yes] { part-stones }
       *[no] { part-stones } ገደማ
    }
profile-mean-loss = የመጨረሻዎቹ { $count } ጨዋታዎች አማካይ፦ { NUMBER($mean, maximumFractionDigits: 1) }። ማነሱ ይሻላል።
profile-estimates = ፈዛዛዎቹ አምዶች ግምቶች ናቸው።
profile-reviewing = ገና በመገምገም ላይ ያሉ ጨዋታዎች፦ { $count }።
profile-records = ሁሉንም አውርድ
computer-title = ኮምፒውተሩ
computer-lead = ሁሉም ደረጃዎች ሁልጊዜ ዝግጁ ናቸው። እያንዳንዱ በ{ part-rules } ያለውን የብቃት ነጥብ ያሳያል።
computer-level = ደረጃ { $level }
computer-rating = በ{ part-rules } የብቃት ነጥቡ { $rating } ነው።
terms-rating = የብቃት ነጥብ
terms-rated-yes = ነጥብ የሚያሰጥ
terms-rated-no = የወዳጅነት
start-title = መነሻ
start-from-usual = የተለመደው አቀማመጥ
start-from-set = የተመረጠ አቀማመጥ
start-is-set = የተመረጠ አቀማመጥ
start-line = የመክፈቻ እርምጃዎች ወይም አቀማመጥ
start-why = በምርጥ አጨዋወት ከተለመደው አቀማመጥ ደቡብ ያሸንፋል፤ ሚዛናዊ መክፈቻ ግን በአቻ ያልቃል።
start-even = ሚዛናዊ መክፈቻ ምረጥ
start-missing = የአንድ መክፈቻ እርምጃዎችን ወይም አንድ አቀማመጥ ይጻፉ።
start-to-move = ከዚህ መጀመሪያ የሚጫወተው { part-side } ነው።
challenge-title = ተጫዋች ለግጥሚያ ይጥሩ
challenge-action = ለግጥሚያ ጥራ
challenge-player = { $name }ን ለግጥሚያ ይጥሩ
challenge-whom = የተጫዋቹ ስም
challenge-send = ጥሪውን ላክ
challenge-waiting = { $name }ን በመጠበቅ ላይ
challenge-sent = ተጋጣሚዎ ይህን ድረ ገጽ እንደከፈቱ ጥሪዎን ያዩታል። እሳቸው ሲቀበሉት ጨዋታው ይጀመራል።
challenge-list = የደረሱዎት የግጥሚያ ጥሪዎች
challenge-from = ከ{ $name } የመጣ የግጥሚያ ጥሪ
challenge-answer = መልስ ስጥ
challenge-for = ይህ የግጥሚያ ጥሪ ለ{ $name } ነው
challenge-for-detail = እርስዎ ከሆኑ መጀመሪያ የግል ሊንክዎን በዚህ አሳሽ ይክፈቱ።
invitation-declined = ይህ የግጥሚያ ጥሪ ውድቅ ተደርጓል
invitation-declined-detail = ጨዋታ አልተካሄደም፤ የተቀየረ የብቃት ነጥብም የለም።
standing-declined = ውድቅ ተደርጓል

## The club’s tournaments

tournament-list = ውድድሮች
tournament-none = እስካሁን ውድድር የለም። ማንኛውም ተጫዋች ማዘጋጀት ይችላል።
tournament-new = አዲስ ውድድር
tournament-create = ውድድሩን አዘጋጅ
tournament-name = የውድድሩ ስም
tournament-systems = ሥርዓት
tournament-system-round-robin = ሁሉም ከሁሉም
tournament-system-swiss = ስዊስ
tournament-about-round-robin = ሁሉም ከሁሉም ጋር ይጋጠማል። እስከ 64 ተጫዋች።
tournament-about-swiss = በየዙሩ ተቀራራቢ ነጥብ ያላቸው ይጋጠማሉ። እስከ 256 ተጫዋች።
tournament-rounds = ዙሮች
tournament-round-count = { $count } ዙር
tournament-pairing = እያንዳንዱ ግጥሚያ
tournament-games-1 = አንድ ጨዋታ
tournament-games-2 = በየወገኑ አንድ ጨዋታ
tournament-two-games = በግጥሚያ ሁለት ጨዋታ
tournament-boards = መጫወቻ
tournament-on-devices = መሣሪያዎች
tournament-on-wooden = የእንጨት ሰሌዳዎች
tournament-wooden-note = ሁሉንም ውጤት እርስዎ ያስገባሉ፤ ማንም መሣሪያ አያስፈልገውም። እነዚህ ጨዋታዎች የብቃት ነጥብ አያሰጡም።
tournament-paces = ቀጣዩ ዙር የሚጀመረው
tournament-pace-automatic = በራሱ
tournament-pace-manual = እኔ ስፈቅድ
tournament-visibility = ማን ያገኘዋል
tournament-seen-public = እዚህ ያለ ሁሉ
tournament-seen-private = ሊንኩ ያላቸው
tournament-status-open = ምዝገባ ክፍት ነው
tournament-status-playing = እየተካሄደ ነው
tournament-status-finished = አልቋል
tournament-progress = ዙር { $round } ከ{ $rounds }
tournament-entrants = { $count } ተጫዋች
tournament-organiser = አዘጋጅ፦ { $name }
tournament-players = ተጫዋቾች
tournament-no-entrants = እስካሁን የተቀላቀለ የለም።
tournament-invite = ተጫዋቾችን ይጋብዙ
tournament-link = መቀላቀያ ሊንክ
tournament-join = ውድድሩን ተቀላቀል
tournament-may-join = { $name } በሚለው ስም መሳተፍ ይችላሉ።
tournament-needs-name = ለመሳተፍ በክለቡ ውስጥ የራስዎ ስም ያስፈልግዎታል። የይለፍ ቃል የለም።
tournament-entered = ተቀላቅለዋል። የዚህን ድረ ገጽ የትኛውንም ገጽ ክፍት አድርገው ያቆዩ፤ እያንዳንዱ ጨዋታ ሲጀመር ወደዚያ ይወሰዳሉ።
tournament-entered-wooden = ተቀላቅለዋል። ዙር ሲጀመር ሰሌዳዎና ተጋጣሚዎ እዚህ ይታያሉ።
tournament-leave = ውጣ
tournament-withdraw = ከውድድሩ ውጣ
tournament-withdraw-message = ነጥቦችዎ ይቆያሉ፤ ውጤት በሌላቸው ጨዋታዎችዎ ይሸነፋሉ፤ ከእንግዲህም አይመደቡም። ሊመልስዎ የሚችለው አዘጋጁ ብቻ ነው።
tournament-withdrawn = (ወጥቷል)
tournament-you-withdrew = ከዚህ ውድድር ወጥተዋል። አዘጋጁ ሊመልስዎ ይችላል።
tournament-wait = አሁን ጨዋታ የለዎትም።
tournament-your-bye = በዚህ ዙር ያርፋሉ።
tournament-your-board = በእንጨት ሰሌዳ { $board } ላይ { part-side } ሆነው ከ{ $name } ጋር ይጫወታሉ። ውጤቱን ለአዘጋጁ ይንገሩ።
tournament-game-begun = ዙር { $round }፦ ከ{ $name } ጋር ያለዎት ጨዋታ ተጀምሯል።
tournament-round-link = ውድድር፣ ዙር { $round }
tournament-back = ወደ ውድድሩ
tournament-winners = አንደኛ ደረጃ፦ { LIST($names) }
tournament-standings = የውጤት ሰንጠረዥ
tournament-ties-round-robin = ድል አንድ ነጥብ፣ አቻ ግማሽ ነው። እኩል የሆኑት በ SB (ዞነቦርን–በርገር፦ ያሸነፏቸው ተጋጣሚዎች ነጥብ እና አቻ የወጧቸው ተጋጣሚዎች ነጥብ ግማሹ)፣ ከዚያም በድል ብዛት ይለያሉ።
tournament-ties-swiss = ድል አንድ ነጥብ፣ አቻ ግማሽ ነው። እኩል የሆኑት በ Bh (ቡክሆልዝ፦ የተጋጣሚዎችዎ ነጥብ)፣ ቀጥሎ በ SB (ዞነቦርን–በርገር፦ ያሸነፏቸው ተጋጣሚዎች ነጥብ እና አቻ የወጧቸው ተጋጣሚዎች ነጥብ ግማሹ)፣ ከዚያም በድል ብዛት ይለያሉ።
tournament-print = አትም
tournament-file-standings = የውጤት ሰንጠረዥ (CSV)
tournament-file-crosstable = የግጥሚያ ሰንጠረዥ (CSV)
tournament-file-record = የጨዋታዎቹ መዝገቦች
figure-points-short = ነጥብ
figure-points-long = ነጥብ
figure-buchholz-short = Bh
figure-buchholz-long = ቡክሆልዝ
figure-berger-short = SB
figure-berger-long = ዞነቦርን–በርገር
figure-wins-short = ድል
figure-wins-long = { club-wins }
round-title = ዙር { $round }
round-board = ሰሌዳ
round-replay = እይ
round-forfeit = በፎርፌ
round-wooden = በእንጨት ሰሌዳ
round-bye =
    { $points ->
        [0] በዚህ ዙር አራፊ፦ { $name }
       *[other] በዚህ ዙር አራፊ፦ { $name }፣ ከ{ $points } ነጥብ ጋር
    }
cross-title = የግጥሚያ ሰንጠረዥ
cross-against =
    { $side ->
        [south] { $row } ደ
       *[north] { $row } ሰ
    }
cross-forfeit = { $points }ፎ
cross-bye = ዕረፍት
cross-key-round-robin = እያንዳንዱ አምድ በዚያ ቁጥር ረድፍ ያለው ተጋጣሚ ነው። ፎ ፎርፌን፣ * ውጤት የሌለውን ጨዋታ ያመለክታል።
cross-key-swiss = እያንዳንዱ አምድ አንድ ዙር ነው። ከነጥቡ ሥር የተጋጣሚው ረድፍ እና የተጫዋቹ ወገን (ደ ወይም ሰ) ይታያል። ፎ ፎርፌን፣ * ውጤት የሌለውን ጨዋታ ያመለክታል።
projector-open = ፕሮጀክተር
projector-join = ለመቀላቀል ይቃኙ
organiser-title = አዘጋጁ እርስዎ ነዎት
organiser-ready = ሁሉም ሲቀላቀሉ ይጀምሩ።
organiser-playing = ከጨዋታው አጠገብ ያለው እርሳስ ውጤቱን ያስገባል ወይም ያርማል።
organiser-between = ሁሉም ውጤቶች ገብተዋል። ቀጣዩ ዙር እርስዎን ይጠብቃል።
organiser-start = ውድድሩን ጀምር
organiser-start-message = የመጀመሪያው ዙር በ{ $count } ተጫዋቾች ወዲያውኑ ይጀመራል። ከዚያ በኋላ ሰው መጨመር የሚችሉት እርስዎ ብቻ ነዎት።
organiser-begin = ዙር { $round } ጀምር
organiser-finish = ቀድመህ ጨርስ
organiser-finish-message = ውድድሩ ባለበት ለዘለቄታው ያበቃል። ውጤት የሌላቸው ጨዋታዎች ለማንም አይቆጠሩም።
organiser-add = ተጫዋቾችን ጨምር
organiser-add-action = ጨምር
organiser-latecomer = ዘግይቶ የመጣ ከቀጣዩ ዙር ጀምሮ ይመደባል፤ ላለፉት ዙሮች ነጥብ አያገኝም።
organiser-kinds = ማን
organiser-kind-player = የክለቡ ተጫዋች
organiser-kind-guest = መሣሪያ የሌለው ሰው
organiser-guest-note = ጨዋታዎቹ በእንጨት ሰሌዳ ይካሄዳሉ፤ ውጤቱን እርስዎ ያስገባሉ።
organiser-name = ስም
organiser-added = ተጨምሯል፦ { $name }
organiser-known = ቀድሞውኑ በውድድሩ አለ፦ { $name }
organiser-withdraw = { $name }ን አስወጣ
organiser-withdraw-action = አስወጣ
organiser-withdraw-message =
    { $begun ->
        [yes] የ{ $name } ነጥቦች ይቆያሉ፤ ውጤት የሌላቸው ጨዋታዎች በሽንፈት ይመዘገባሉ፤ ከእንግዲህም ግጥሚያ አይመደብም።
       *[no] { $name } የሚለው ስም ከዝርዝሩ ይወጣል።
    }
organiser-restore = { $name }ን መልስ
ruling-enter = ውጤቱን አስገባ
ruling-correct = ውጤቱን አርም
ruling-running = ይህ ጨዋታ እየተካሄደ ነው። ውጤት ካስገቡ ይሰረዛል።
ruling-ways = ጨዋታው
ruling-way-played = ተካሂዷል
ruling-way-forfeit = በፎርፌ አልቋል
ruling-won = አሸናፊ፦ { $name } ({ part-side })
ruling-neither = ሁለቱም ተሸንፈዋል
ruling-note = የተመደቡ ዙሮችና የብቃት ነጥቦች አይቀየሩም።

## Study

study-link-leaves-out = ሊንኩ የያዘው የዚህን መስመር እርምጃዎች ብቻ ነው። ስሞቹ፣ ውጤቱ፣ አማራጮቹና አስተያየቶቹ ለሊንክ በጣም ይረዝማሉ፦ ለእነሱ መዝገቡን ይላኩ።
study-withheld = ጨዋታዎ ገና እየተካሄደ ነው
study-withheld-detail = ይህ አቀማመጥ ከአንድ የኦንላይን ጨዋታዎ ነው። ዋጋዎቹ ጨዋታው ሲያልቅ ይታያሉ።
value-draw = በምርጥ አጨዋወት አቻ
value-level = እኩል ገደማ
value-wins = { part-side } በ{ $stones } ልዩነት ያሸንፋል
value-ahead = { part-side } በ{ $stones } ገደማ ይመራል
value-move =
    { $exact ->
        [yes] { $value }፣ የተረጋገጠ።
       *[no] { $value }፣ ግምት።
    }
value-best = ከምርጥ እርምጃዎች አንዱ።
value-proven = የተረጋገጠ
value-estimate = ግምት
hub-title = ጥናት
hub-lead = ጨዋታው ሙሉ በሙሉ ተፈቷል፤ ስለዚህ እዚህ ስለ አንድ እርምጃ እውነቱን ማወቅና እሱን ማግኘት መለማመድ ይችላሉ።
hub-analysis-title = የትንተና ሰሌዳ
hub-analysis-summary = የእያንዳንዱን እርምጃ ዋጋ ይመልከቱ፣ መስመሮችን ይሞክሩ፣ ማስታወሻ ይያዙ።
hub-review-title = ጨዋታ ይገምግሙ
hub-review-summary = ጨዋታው የተለወጠበትን ያግኙ፤ ስህተቶችዎንም እንደገና ይሞክሩ።
hub-puzzles-title = እንቆቅልሾች
hub-puzzles-summary = ከጨዋታዎች የተወሰዱ የተረጋገጡ አቀማመጦች፣ በእርስዎ ደረጃ።
hub-openings-title = መክፈቻዎች
hub-openings-summary = የመጀመሪያዎቹ እርምጃዎች የተረጋገጠ ዋጋ።
hub-strategy-title = ስልት
hub-strategy-summary = መፍትሔው ጥሩ ስለመጫወት የሚለው።
hub-tables-title = ሰንጠረዦች
hub-tables-summary = መልሶቹ እስከምን ድረስ የተረጋገጡ እንደሆኑና እንዴት የበለጠ መሄድ እንደሚቻል።
hub-saved = ትንተናዎችዎ
hub-remove = “{ $name }”ን አጥፋ
hub-removal-title = ይህ ትንተና ይጥፋ?
hub-removal-message = አማራጮቹና አስተያየቶቹ ሌላ ቦታ አልተቀመጡም።
openings-title = መክፈቻዎች
openings-column-move = እርምጃ
openings-column-value = በምርጥ አጨዋወት
openings-column-cost = ኪሳራ
openings-best = ምርጥ
openings-beyond = መጽሐፉ እዚህ ያበቃል
openings-beyond-detail = የትንተና ሰሌዳው ከዚህ አቀማመጥ በግምት ይቀጥላል።
openings-partly = መጽሐፉ ከእነዚህ እርምጃዎች የያዘው ጥቂቶቹን ብቻ ነው።

## The analysis board

analysis-title = ትንተና
analysis-values = ዋጋዎች
analysis-rules = ሕጎች፤ ሌላ ሲመርጡ አዲስ ሰሌዳ ይጀምራል
analysis-moves = እርምጃዎችና አማራጮች
analysis-variation = አማራጭ
analysis-no-moves = ለማንኛውም ወገን ይጫወቱ። እያንዳንዱ ጉድጓድ እርምጃው ለባለተራው እንዴት እንደሚያልቅ ያሳያል፦ +4 ማለት በአራት ጠጠር ማሸነፍ ነው። ምርጡ ኮከብ አለው።
analysis-hidden = ዋጋዎቹ ተደብቀዋል
analysis-hidden-detail = ራስዎ ያስሉት፤ ከዚያ ለማረጋገጥ ያብሯቸው።
analysis-not-saved-here = የዚህ ሊንክ አስተያየቶችና አማራጮች ያሉት በሌላ አሳሽ ውስጥ ነው።
analysis-deleted-elsewhere = የዚህ ትንተና ማስታወሻዎች በሌላ ትር ውስጥ ጠፍተዋል።
analysis-behind = የቅርብ አስተያየቶችዎ በዚህ አሳሽ ተቀምጠዋል፤ ግን በዚህ መዝገብ ወይም ሊንክ ውስጥ ገና የሉም። ሰርቨሩ ሲመልስ እንደገና ያጋሩ።
analysis-bad-link = ይህ ሊንክ መስተካከል አለበት
analysis-set-up = አዘጋጅ
analysis-import-title = ለትንተና ያስገቡ
analysis-import-label = መዝገብ፣ አቀማመጥ ወይም ሊንክ
verdict-thinking = በማሰብ ላይ…
verdict-preparing = የመጀመሪያው መልስ የፍጻሜ ሰንጠረዦቹን ይጠብቃል።
verdict-best-line = ምርጥ መስመር
verdict-split = በምርጥ አጨዋወት በሰሌዳው ላይ ያሉት ጠጠሮች እኩል ይከፈላሉ።
verdict-gains = { part-side } ከቀሩት ጠጠሮች { $stones } ብልጫ ያገኛል።
verdict-capture-in =
    { $moves ->
        [1] { part-side } ወዲያው { $stones } ይበላል።
       *[other] ቀጣዩ መብላት በ{ move-count } ውስጥ፦ { part-side } { $stones } ይበላል።
    }
verdict-ends-in = ጨዋታው በ{ move-count } ውስጥ ያበቃል።
verdict-guess = ፍለጋው { move-count } ወደ ፊት አይቶ ለ{ part-side } የ{ NUMBER($lead, minimumFractionDigits: 1, maximumFractionDigits: 1) } ጠጠር ብልጫ ይሰጣል። ይህ የተረጋገጠ አይደለም።
verdict-reach =
    { $stones ->
        [50] በሁሉም አቀማመጥ የተረጋገጠ
       *[other] እስከ { part-stones } የተረጋገጠ
    }
notes-comment-on = ስለ { $move } አስተያየት
notes-comment-on-start = ስለ መጀመሪያው አስተያየት
notes-mark = ለዚህ እርምጃ ምልክት ይስጡ
notes-mark-none = ምልክት የለም
notes-mark-brilliant = { $sign } ድንቅ
notes-mark-good = { $sign } ጥሩ
notes-mark-interesting = { $sign } የሚስብ
notes-mark-doubtful = { $sign } አጠራጣሪ
notes-mark-mistake = { $sign } ስህተት
notes-mark-blunder = { $sign } ከባድ ስህተት
notes-promote = ዋና መስመር አድርግ
notes-remove = ከዚህ ጀምሮ አጥፋ
notes-removal-title = ከዚህ ጀምሮ ይጥፋ?
notes-removal-message = ይህ እርምጃ ከሚከተሉት እርምጃዎችና አስተያየቶች ሁሉ ጋር ይጠፋል።
editor-title = አቀማመጥ ያዘጋጁ
editor-tap = በሰሌዳው ላይ ጉድጓድ መምረጥ
editor-taps-add = ጠጠር ይጨምራል
editor-taps-remove = አንድ ያወጣል
editor-hole = በ { $hole } ያሉ ጠጠሮች
editor-store = የ{ part-side } ጎተራ
editor-opening = መነሻ
editor-clear = አጽዳ
editor-share-out = ቀሪውን ወደ ጎተራ
editor-turn = ባለተራ
editor-bar = የታገደ ጉድጓድ
editor-no-bar = የለም
editor-position = አቀማመጥ
editor-sound = ይህ አቀማመጥ ሊኖር ይችላል።
editor-finished = ይህ አቀማመጥ ሊኖር ይችላል፤ ጨዋታውም በእሱ አልቋል።
editor-on-board = በሰሌዳው ላይ { part-stones }
editor-play = ከዚህ ይጫወቱ

## Review

review-title = ግምገማ
review-chooser-title = ጨዋታ ይገምግሙ
review-record-label = የጨዋታ መዝገብ
review-nothing = የሚገመገም ነገር የለም
review-no-moves = ይህ ጨዋታ እርምጃ የለውም።
review-position-only = ይህ አቀማመጥ ነው። ግምገማ እርምጃዎችን ይፈልጋል፤ አቀማመጦችን የሚቀበለው የትንተና ሰሌዳው ነው።
review-not-here = ያ ጨዋታ በዚህ አሳሽ አልተቀመጠም። ግምገማን በ“አጋራ” ቁልፉ ያጋሩ።
review-in-progress = ይህ ጨዋታ ገና እየተካሄደ ነው። ግምገማው ጨዋታው ሲያልቅ ይከፈታል።
review-working = እያንዳንዱን እርምጃ በመመዘን ላይ…
review-accuracy = ትክክለኛነት
review-lost = የባከኑ ጠጠሮች
review-next = የ{ $name } { $faults }፦ { $count }። ወደ ቀጣዩ ይሂዱ።
review-count-inaccuracy = ግድፈቶች
review-count-mistake = ስህተቶች
review-count-blunder = ከባድ ስህተቶች
review-sound-forced = { $move } የግድ ነው
review-sound-best = { $move } ከምርጦቹ አንዱ ነው
review-sound-fine = { $move } ጥሩ ነው
review-change = በፊት፦ { $before }። በኋላ፦ { $after }።
review-start = መጀመሪያ ላይ
review-start-detail =
    { $mistakes ->
        [0] በምርጥ አጨዋወት፦ { $standing }። ግምገማው በዚህ ጨዋታ ስህተት አላገኘም።
       *[other] በምርጥ አጨዋወት፦ { $standing }። ምን እንደተሳሳተ ለማየት በግራፉ ላይ ምልክት ይምረጡ።
    }
review-next-mistake = ቀጣይ ስህተት
review-show-better = የተሻለውን አሳይ
review-see-line = መስመሩን ይመልከቱ
drill-own =
    { $count ->
        [1] ስህተትዎን እንደገና ይሞክሩ
       *[other] ስህተቶችዎን ({ $count }) እንደገና ይሞክሩ
    }
drill-side = የ{ part-side }ን ስህተቶች ይለማመዱ
chart-title = በጨዋታው ሂደት የነበረው ልዩነት
chart-start = መጀመሪያ
chart-lead = { part-side } { $margin }

chart-point = { $move } · { $standing }

drill-place = { $number } ከ{ $count }
drill-ask = የተሻለ እርምጃ ያግኙ
drill-ask-detail =
    { $exact ->
        [yes] በጨዋታው የተደረገው { $move } ነበር። ከምርጡ እኩል የሆነ ማንኛውም እርምጃ ይቆጠራል።
       *[no] በጨዋታው የተደረገው { $move } ነበር። በፍለጋው ግምት ከምርጡ እኩል የሆነ ማንኛውም እርምጃ ይቆጠራል።
    }
drill-right = አዎ፣ { $move }!
drill-right-detail =
    { $others ->
        [0] { $value }። ከዚህ እኩል ጥሩ የሆነ ሌላ የለም።
       *[other] { $value }። እኩል ጥሩ፦ { LIST($others) }።
    }
drill-wrong-same = በጨዋታው የተደረገው { $move } ራሱ ነው
drill-wrong-better = { $move } ይሻላል፤ ግን ምርጡ አይደለም
drill-wrong-worse = { $move } የተሻለ አይደለም
drill-wrong-detail = ከእሱ በኋላ፦ { $value }። ሌላ ይሞክሩ።
drill-answer = ምርጡ { LIST($options, type: "disjunction") } ነው
drill-answer-detail =
    { $line ->
        [none] { $value }። እያንዳንዱ ጉድጓድ የእርምጃውን ዋጋ ያሳያል።
       *[other] ከ { $line } በኋላ { $value }። እያንዳንዱ ጉድጓድ የእርምጃውን ዋጋ ያሳያል።
    }
drill-skip = ዝለል
drill-finish = ጨርስ
drill-leave = አቁም
drill-done = ያ የመጨረሻው ነበር
drill-tally = ከ{ $count } ውስጥ { $found } በመጀመሪያ ሙከራ አስተካክለዋል።
drill-again = የቀሩትን እንደገና ይለማመዱ
drill-back = ወደ ግምገማው ተመለስ

## What a review says of a move

remark-clock = በሰዓቱ ላይ የቀረው ጊዜ
remark-doubtful = { $move } አጠራጣሪ ነው
remark-inaccuracy = { $move } ግድፈት ነው
remark-mistake = { $move } ስህተት ነው
remark-blunder = { $move } ከባድ ስህተት ነው
fault-allows-capture = { part-opponent } በ { $with } { part-stones } እንዲበላ ያስችላል።
fault-misses-capture = በ { $with } { part-stones } የመብላት ዕድልን ያስመልጣል።
fault-allows-ending = ጨዋታው እንዲያልቅ ያስችላል፤ { part-opponent }ም { part-stones } ይሰበስባል።
fault-misses-ending = ጨዋታውን ጨርሶ { part-stones } የመሰብሰብ ዕድልን ያስመልጣል።
fault-repetition = ጨዋታው በድግግሞሽ እንዲያልቅ ያስችላል፤ ያም ጠጠሮቹን ያከፋፍላል።
fault-misses-repetition = ጠጠሮቹን የሚያከፋፍለውን የድግግሞሽ ዕድል ያስመልጣል።
fault-spends-hole = { $hole }ን ያለጊዜው ይጠቀማል፦ ቢቆይ ያ ጉድጓድ በ { $with } { part-stones } ይበላ ነበር።
fault-overfills-hole = { $hole } ወደ { $held } እንዲያድግ ያደርጋል፤ ጠጠሩ ስለበዛ ሊበላ ይችል የነበረውን { part-stones } ያጣል።
fault-feeds-hole = የ{ part-opponent } { $hole } ወደ { $held } አድጎ { part-stones } እንዲበላ ያስችላል።
fault-allows-bar = { part-opponent } በ { $with } { $hole }ን እንዲያግድ ያስችላል።
fault-misses-bar = በ { $with } { $hole }ን የማገድ ዕድልን ያስመልጣል።
fault-allows-starving =
    { $choices ->
        [1] ለ{ part-side } የሚጫወተው አንድ ጉድጓድ ብቻ ይተውለታል።
        [2] ለ{ part-side } የሚጫወተው ሁለት ጉድጓድ ብቻ ይተውለታል።
       *[other] { part-side }ን የሚጫወተው ጉድጓድ ያሳጣዋል።
    }
fault-misses-starving =
    { $choices ->
        [1] ለ{ part-opponent } የሚጫወተው አንድ ጉድጓድ ብቻ የመተው ዕድልን ያስመልጣል።
        [2] ለ{ part-opponent } የሚጫወተው ሁለት ጉድጓድ ብቻ የመተው ዕድልን ያስመልጣል።
       *[other] { part-opponent }ን የሚጫወተው ጉድጓድ የማሳጣት ዕድልን ያስመልጣል።
    }
fault-long-term =
    { $with ->
        [none] የበለጠ ማግኘት እየተቻለ ጨዋታውን ይጨርሳል።
       *[other] { part-opponent } በ { $with } ከመለሰ በኋላ ቆይቶ ጠጠር ያሳጣል።
    }
remark-line = መስመሩ { $line } ነው።
remark-far-off = ያ የሚሆነው ከዚህ በ{ $turns }ኛው እርምጃ ነው።
remark-doubt = እርምጃው ምንም ላያባክን ይችላል፤ ግን ውጤቱን ሊለውጥ ይችላል።
remark-cost =
    { $exact ->
        [yes] እርምጃው { part-stones } ያባክናል።
       *[no] እርምጃው { part-stones } ገደማ ያባክናል።
    }
remark-turning =
    { $exact ->
        [yes] { part-before } ወደ { part-after } ይለውጣል።
       *[no] { part-before } ወደ { part-after } የሚለውጥ ይመስላል።
    }
part-before =
    { $before ->
        [win] ድልን
        [draw] አቻን
       *[loss] ሽንፈትን
    }
part-after =
    { $after ->
        [win] ድል
        [draw] አቻ
       *[loss] ሽንፈት
    }
remark-maybe-better = ምናልባት { LIST($options, type: "disjunction") } ይሻል ነበር።
remark-better = { LIST($options, type: "disjunction") } ይሻል ነበር።
remark-no-choice = { part-side } ምንም ምርጫ አልነበረውም።
remark-summary =
    { $exact ->
        [yes] { part-side } በ{ percent } ትክክለኛነት ተጫውቶ { part-stones } አባክኗል፤ { part-faults }።
       *[no] { part-side } በ{ percent } ገደማ ትክክለኛነት ተጫውቶ { part-stones } ገደማ አባክኗል፤ { part-faults }።
    }
part-faults = { $inaccuracies } ግድፈት፣ { $mistakes } ስህተት እና { $blunders } ከባድ ስህተት ሠርቷል

## Puzzles

puzzles-title = እንቆቅልሾች
puzzles-none = እንዲህ ያሉ እንቆቅልሾች የሉም
puzzles-none-detail = በዚያ ጭብጥና የክብደት ደረጃ የተዘጋጀ እንቆቅልሽ የለም።
puzzles-ask = ምርጡን እርምጃ ያግኙ
puzzles-goal =
    { $result ->
        [win] እርስዎ ደቡብ ነዎት። በምርጥ አጨዋወት በ{ $stones } ልዩነት ያሸንፋሉ።
        [draw] እርስዎ ደቡብ ነዎት። በምርጥ አጨዋወት አቻ ይወጣሉ።
       *[loss] እርስዎ ደቡብ ነዎት። በምርጥ አጨዋወት በ{ $stones } ልዩነት ብቻ ይሸነፋሉ።
    }
puzzles-solved-before = ይህን ፈትተውታል፤ ያ ውጤትም ይጸናል።
puzzles-missed-before = ይህን ከዚህ በፊት ስተውታል፤ ስለዚህ ይህ ሙከራ ለልምምድ ነው።
puzzles-reveal = መፍትሔውን አሳይ
puzzles-go-on = ይቀጥሉ፦ ከሰሜን መልስ በኋላ ምርጡን እርምጃ ያግኙ።
puzzles-wrong = ከ { $move } የተሻለ አለ
puzzles-refutation =
    { $reply ->
        [none] { part-lesser }።
       *[other] ሰሜን በ { $reply } ይመልሳል፤ እርስዎም { part-lesser }።
    }
part-lesser =
    { $result ->
        [win] በ{ $stones } ልዩነት ብቻ ያሸንፋሉ
        [draw] አቻ ብቻ ይወጣሉ
       *[loss] በ{ $stones } ልዩነት ይሸነፋሉ
    }
puzzles-still =
    { $result ->
        [win] በ{ $stones } ልዩነት ማሸነፍ ይችላሉ፦ እንደገና ይሞክሩ።
        [draw] አቻ መውጣት ይችላሉ፦ እንደገና ይሞክሩ።
       *[loss] ተከላክለው ሽንፈቱን በ{ $stones } ልዩነት መገደብ ይችላሉ፦ እንደገና ይሞክሩ።
    }
puzzles-success = ተፈታ!
puzzles-late-success = በመጨረሻ ተፈታ
puzzles-showing = መፍትሔው ይኸው
puzzles-shown = መፍትሔው ያ ነበር
puzzles-outcome =
    { $result ->
        [win] ከ { $line } በኋላ በምርጥ አጨዋወት በ{ $stones } ልዩነት ያሸንፋሉ።
        [draw] ከ { $line } በኋላ በምርጥ አጨዋወት አቻ ይወጣሉ።
       *[loss] ከ { $line } በኋላ በምርጥ አጨዋወት በ{ $stones } ልዩነት ይሸነፋሉ።
    }
puzzles-rated = የብቃት ነጥቡ { $rating }
puzzles-next = ቀጣይ እንቆቅልሽ
puzzles-again = እንደገና
puzzles-rating = የብቃት ነጥብዎ
puzzles-solved = የተፈቱ
puzzles-out-of = ከ{ $count }
puzzles-streak = በተከታታይ
puzzles-latest = የቅርብ እንቆቅልሾችዎ
puzzles-was-solved = ተፈቷል፤ እንደገና ይመልከቱት
puzzles-was-missed = ተስቷል፤ እንደገና ይሞክሩት
puzzles-theme = ጭብጥ
puzzles-any-theme = ማንኛውም ጭብጥ
puzzles-difficulty = የክብደት ደረጃ
puzzles-own-level = የእኔ ደረጃ
puzzles-counted = { $name } ({ $count })

puzzles-difficulties-easy = ቀላል
puzzles-difficulties-medium = መካከለኛ
puzzles-difficulties-hard = ከባድ
puzzles-themes-capture-run = በተከታታይ መብላት
puzzles-themes-long-lap = ረጅም ዙር
puzzles-themes-sacrifice = መሥዋዕት
puzzles-themes-barred-stone = የታገደ ጠጠር
puzzles-themes-starving = ማስራብ
puzzles-hints-capture-run = ብዙ ጉድጓዶችን በአንድ ጊዜ የሚበሉበትን መንገድ ይፈልጉ።
puzzles-hints-long-lap = ትልቅ ጉድጓድ ሰሌዳውን ሙሉ ዞሮ መዝራት ይችላል።
puzzles-hints-sacrifice = ሰሜን ቀድሞ እንዲበላ መተው ሊያዋጣ ይችላል።
puzzles-hints-barred-stone = ወደ ባዶ ጉድጓድ የገባ ብቸኛ ጠጠር ወዲያው መመለስ አይችልም።
puzzles-hints-starving = ሰሜንን እርምጃ ማሳጣት ይችላሉ?

## Coach

coach-title = አሰልጣኝ
coach-lead = ብዙ ጊዜ የሚሳሳቱት ነገር፣ እና የሚለማመዷቸው የራስዎ ስህተቶች።
coach-open = አሰልጣኝዎን ይመልከቱ
coach-back = ወደ አሰልጣኙ ተመለስ
coach-due = ለዛሬ { $count }
coach-empty = እስካሁን የተገመገመ ጨዋታ የለም
coach-empty-detail = ጨዋታ ተጫውተው ይገምግሙት። ከዚያ አሰልጣኝዎ ጠጠር የት እንደሚያባክኑ ያሳያል፤ ስህተቶችዎንም እስኪያስተካክሏቸው ድረስ መልሶ ያመጣል።
coach-unseen = ያልተገመገመ { part-games } አለዎት።
coach-review-all = አሁን ገምግም
coach-reviewing = ከ{ $count } ውስጥ { $number }ኛውን ጨዋታ በመገምገም ላይ…
coach-which-side = በየትኛው ወገን ተጫወቱ?
coach-neither = በሁለቱም አይደለም
coach-game-kept = በዚህ ጨዋታ ያደረጓቸው እርምጃዎች ተመዝግበዋል።
coach-game-unasked = አሰልጣኝዎ የሚያስታውሰው የራስዎን እርምጃዎች ብቻ ነው።
coach-game-left-out = አሰልጣኝዎ ይህን ጨዋታ አይቆጥርም፦ የሚይዘው በዚህ አሳሽ ካሉት ጨዋታዎች የቅርቦቹን ብቻ ነው።
coach-summary = ጠጠሮችዎ የሚባክኑበት
coach-games = ጨዋታዎች
coach-loss-each = በጨዋታ የባከነ
coach-estimated = ≈ ያለባቸው ቁጥሮች በግምት ላይ የተመሠረቱ ናቸው።
coach-phases = የባከኑ ጠጠሮች፣ በጨዋታው ክፍል
coach-phase-opening = መክፈቻ (ከ40 ጠጠር በላይ)
coach-phase-middle = መሀል
coach-phase-ending = ፍጻሜ (24 ወይም ያነሰ)
coach-kinds = የባከኑ ጠጠሮች፣ በስህተቱ ዓይነት
coach-kind-allows-capture = ጠጠር ማስበላት
coach-kind-misses-capture = የመብላት ዕድል ማስመለጥ
coach-kind-allows-ending = ጨዋታው እንዲያልቅ መፍቀድ
coach-kind-misses-ending = ጨዋታውን አለመጨረስ
coach-kind-repetition = ድግግሞሽን መፍቀድ
coach-kind-misses-repetition = የድግግሞሽ ዕድል ማስመለጥ
coach-kind-spends-hole = ጉድጓድን ያለጊዜው መዝራት
coach-kind-overfills-hole = ጉድጓድን ከልክ በላይ መሙላት
coach-kind-feeds-hole = ትልቅ ጉድጓድን መመገብ
coach-kind-allows-bar = መታገድን መፍቀድ
coach-kind-misses-bar = የማገድ ዕድል ማስመለጥ
coach-kind-allows-starving = እርምጃ ማጣት
coach-kind-misses-starving = ሌላውን ረድፍ አለማስራብ
coach-kind-long-term = ቆይቶ ጠጠር ማጣት
coach-loss-trend = በጨዋታ የባከኑ ጠጠሮች፣ ከቀድሞው ጀምሮ
coach-accuracy-trend = ትክክለኛነት፣ ከቀድሞው ጀምሮ
coach-period =
    { $count ->
        [1] ጨዋታ { $first }
       *[other] ጨዋታ ከ{ $first } እስከ { $last }
    }
coach-openings = ብዙ ያስከፈሉ የመክፈቻ እርምጃዎች
coach-opening-move =
    { $line ->
        [none] { $move }
       *[other] { $move }፣ ከ { $line } በኋላ
    }
coach-opening-cost =
    { $exact ->
        [yes] በ{ part-games } { part-stones } አባክኗል።
       *[no] በ{ part-games } { part-stones } ገደማ አባክኗል።
    }
coach-theme = ብዙ ለሚያስከፍሉዎት ስህተቶች፦ { $theme }
coach-drills = ስህተቶችዎ
coach-drills-summary = በራስዎ ጨዋታዎች ያመለጠዎትን ያግኙ።
coach-no-drills = በጨዋታዎችዎ የሚለማመዱት ግልጽ ስህተት የለም።
coach-next-due = የዛሬው አልቋል። ቀጣዩ { part-coach-day } ይመለሳል።
coach-comes-back = ይህ አቀማመጥ { part-coach-day } ይመለሳል።
coach-none-due = ዛሬ የሚለማመዱት ስህተት የለም።
coach-more = ይቀጥሉ፦ { $count } ቀርቷል
coach-damaged = አሰልጣኙ ስለ አንድ ጨዋታ የያዘው ተበላሽቷል፤ ያንን ጨዋታ እንደገና ይገምግሙ። { $cause }
part-coach-day = { DATETIME($time, day: "numeric", month: "long") }
part-coach-data = የአሰልጣኙ ማስታወሻዎች
part-coach-not-kept = ገጹን ሲዘጉ ወይም ሲያድሱ የአሰልጣኙ አዳዲስ ማስታወሻዎች ይጠፋሉ።
trainer-title = የመክፈቻ ልምምድ
trainer-summary = ሊያጋጥሙዎት ለሚችሉ መልሶች ምርጥ እርምጃዎችን ይማሩ።
trainer-known = የተማሯቸው አቀማመጦች
trainer-due = ለዛሬ
trainer-goal = በምርጥ አጨዋወት፦ { $value }። ይህን ያስጠብቁ።
trainer-reply =
    { $chance ->
        [0] { part-side } { $move }ን ተጫወተ፤ ይህ እምብዛም አይደረግም።
       *[other] { part-side } { $move }ን ተጫወተ፤ ከደረጃ 1 እስከ 5 ያሉት { percent } ጊዜ እንዲህ ያደርጋሉ።
    }
trainer-unknown = መጽሐፉ { $move }ን አያውቀውም
trainer-unknown-detail = እኩል ጥሩ ሊሆን ስለሚችል እንደ ስህተት አይቆጠርብዎትም። የመጽሐፉን እርምጃ ይፈልጉ።
trainer-answer = { LIST($options, type: "disjunction") } ይጫወቱ
trainer-done = ይህ መስመር እዚህ ያበቃል
trainer-tally = ከ{ $count } ውስጥ { $found } በመጀመሪያ ሙከራ አግኝተዋል።
trainer-standing = በምርጥ አጨዋወት፦ { $value }።
trainer-next = ቀጣይ መስመር
reason-show = ምክንያቱን አሳይ
reason-title = የ { $move } ችግር
reason-watch = { LIST($holes) } ላይ ያተኩሩ።
reason-line-played = ስህተቱ
reason-line-better = የተሻለው
reason-estimated = ይህ ምክንያት በግምት ላይ የተመሠረተ ነው።
review-estimated = ≈ ግምትን ያመለክታል፦ ከ{ $count } እርምጃ { $estimated }።
drill-estimated = ይህ ግምት እንጂ የተረጋገጠ አይደለም።
drill-unsure = { $move } ደከም ያለ ይመስላል
drill-unsure-detail = ከእሱ በኋላ፦ { $value }። የባሰ መሆኑ ስላልተረጋገጠ እንደ ስህተት አይቆጠርብዎትም። ሌላ ይሞክሩ።
drill-uncounted = ስላልተረጋገጡ ያልተቆጠሩ፦ { $count }።
puzzles-lesser = { $move }ም ያሸንፋል
puzzles-lesser-detail = በ{ $stones } ልዩነት ያሸንፋል፤ ግን በ{ $best } ልዩነት ማሸነፍ ይችላሉ። ነጥብ አይቀነስብዎትም፦ እንደገና ይሞክሩ።

## Strategy

strategy-title = ስልት
strategy-lead = እያንዳንዱ ትምህርት በመፍትሔው በተደረገ ቆጠራ ላይ የተመሠረተ ነው፤ በሚሞከሩ አቀማመጦችም ያበቃል።
strategy-done = ተጠናቋል
strategy-sample = ከ{ $count } ውስጥ
strategy-basis = በመፍትሔው ከተመዘኑ የ{ part-rules } የኮምፒውተር ጨዋታዎች { $count } አጋጣሚዎች የተገኘ። ዝንባሌ እንጂ ሕግ አይደለም።
strategy-ask = ይሞክሩት
strategy-next-position = ቀጣይ አቀማመጥ
strategy-to-puzzles = ወደ እንቆቅልሾቹ
topic-capture-title = መብላት ሁሌ አያዋጣም
topic-capture-summary = ከሦስት ትናንሽ መብላቶች ከአንድ በላይ ስህተት ነው።
topic-capture-advice = መብላት ብዙውን ጊዜ ትክክል ነው፤ ትንሽ መብላት ግን ከሲሶ በሚበልጥ ጊዜ ስህተት ነው፤ ትልቅ መብላትም ስህተት ሊሆን ይችላል። ከመብላትዎ በፊት መዝራቱ ለተጋጣሚዎ ምን እንደሚሰጥና ለእርስዎ ምን ዓይነት ረድፍ እንደሚተው ይመልከቱ።
topic-capture-measure = ትልቁ መብላት ምን ያህል ጊዜ ምርጥ እርምጃ እንደሆነ
topic-capture-label = { $label } ይበላል
topic-capture-task = እዚህ ሁለት ጠጠር መብላት ይችላሉ። የማሸነፊያው መንገድ ያ ነው?
topic-safety-title = የሚበላ አይተዉ
topic-safety-summary = ከመዝራትዎ በፊት መልሱ ምን ሊበላ እንደሚችል ይቁጠሩ።
topic-safety-advice = አንድ ወይም ሦስት ጠጠር ያለውን ጉድጓድዎን ተጋጣሚዎ አንድ ጠጠር ጨምሮ ሊበላው ይችላል። ጠጠር የማያስገኝ እርምጃ ከማድረግዎ በፊት የሚተውልዎን ረድፍ ይመልከቱ፤ እያንዳንዱ የተጋጣሚዎ ጉድጓድ የት እንደሚያበቃም ይቁጠሩ።
topic-safety-measure = ጠጠር የማያስገኝ እርምጃ፣ በሚያስበላው መጠን፣ ምን ያህል ጊዜ ምርጥ እንደሆነ
topic-safety-label =
    { $size ->
        [0] ምንም
       *[other] { $label } ያስበላል
    }
topic-safety-task = ለሰሜን የሚበላው ምንም የማይተወውን እርምጃ ያግኙ።
topic-mobility-title = ምርጫዎችዎን ይጠብቁ
topic-mobility-summary = የሚጫወታቸው ብዙ ጉድጓዶች ያሉት ተጫዋች ብዙውን ጊዜ ብዙ ጠጠር ያገኛል።
topic-mobility-advice = የሚመርጧቸው ብዙ ጉድጓዶች ካሉዎት መጠበቅና ጊዜዎን መምረጥ ይችላሉ። አንድ ወይም ሁለት ብቻ ካሉዎት ምንም ያህል ቢያስከፍል ያለውን መጫወት አለብዎት።
topic-mobility-measure = ባለተራው፣ በሚጫወቱ ጉድጓዶች ብልጫው፣ ከቀሩት ጠጠሮች አብዛኛውን ምን ያህል ጊዜ እንደሚያገኝ
topic-mobility-label =
    { $size ->
        [-2] { $label } ወይም ያነሰ
        [2] { $label } ወይም የበለጠ
       *[other] { $label }
    }
topic-mobility-task = ለእርስዎ ብዙ፣ ለሰሜን ደግሞ ጥቂት የሚጫወቱ ጉድጓዶች የሚተወውን እርምጃ ያግኙ።
topic-big-hole-title = ትልቅ ጉድጓድ ይገንቡ
topic-big-hole-summary = በአንድ ጉድጓድ ያሉ አሥር ወይም ከዚያ በላይ ጠጠሮች ዝግጁ ማስፈራሪያ ናቸው፤ ብዙውን ጊዜም ያዋጣሉ።
topic-big-hole-advice = ትልቅ ጉድጓድዎን ተጋጣሚዎ ሊበላው አይችልም፤ ጨዋታው ካለቀ ለእርስዎ ይቆጠራል፤ ሲዘሩትም ሰሌዳውን ሙሉ ዞሮ የተጋጣሚዎን ጉድጓዶች ሁሉ ከፍ ያደርጋል። የመጨረሻ ጠጠሩ እስኪበላ ድረስ ያሳድጉት።
topic-big-hole-measure = ባለተራው፣ አሥር ወይም ከዚያ በላይ የያዘ ጉድጓድ ያለው ማን እንደሆነ ሲታይ፣ ከቀሩት ጠጠሮች አብዛኛውን ምን ያህል ጊዜ እንደሚያገኝ
topic-big-hole-label =
    { $label ->
        [opponent] ተጋጣሚው
        [neither] ማንም
        [both] ሁለቱም
       *[mover] ባለተራው
    }
topic-big-hole-task = እያንዳንዱ መዝራት የት እንደሚያበቃ ይቁጠሩ። ጊዜው ደርሷል?

## Tables

tables-title = ሰንጠረዦች
tables-preparing = ትናንሾቹን ሰንጠረዦች በማዘጋጀት ላይ…
tables-reach =
    { $stones ->
        [50] በሁሉም አቀማመጥ የተረጋገጠ
       *[other] በሰሌዳው ላይ እስከ { part-stones } ሲኖር የተረጋገጠ
    }
tables-partial = ጨዋታ በ50 ይጀምራል። ሰንጠረዦቹ ከሚደርሱበት በላይ ጠጠር ሲኖር፣ የመክፈቻ መጽሐፉ ካልያዘው በቀር ዋጋው ግምት ነው፤ እንደዚያም ምልክት ይደረግበታል።
tables-hosted = ጨዋታ በ50 ይጀምራል። እነዚህ ሰንጠረዦች ከሚደርሱበት በላይ ጠጠር ሲኖር የሰንጠረዥ ሰርቨር ይጠየቃል። መልስ ካልሰጠ፣ የመክፈቻ መጽሐፉ ካልያዘው በቀር ዋጋው ግምት ነው፤ እንደዚያም ምልክት ይደረግበታል።
tables-whole = እዚህ ሙሉው ጨዋታ ተፈቷል። በትንተናና በግምገማ ያለው እያንዳንዱ ዋጋ የተረጋገጠ ነው።
tables-elsewhere = ትላልቅ ሰንጠረዦችን ያግኙ
tables-remote = ትላልቅ ሰንጠረዦች መገንባት የሚቻለው ይህን ሰርቨር በሚያንቀሳቅሰው ኮምፒውተር ላይ ብቻ ነው።
tables-more = ተጨማሪ ይገንቡ
tables-more-detail = ትላልቅ ሰንጠረዦች የእያንዳንዱን ትንተናና ግምገማ ብዙውን ክፍል የተረጋገጠ ያደርጋሉ፤ ከፍተኛውን ደረጃም ያጠነክራሉ።
tables-up-to =
    { $stones ->
        [50] ሙሉው ጨዋታ
       *[other] እስከ { part-stones }
    }
tables-seconds = { $count } ሰከንድ
tables-minutes = { $count } ደቂቃ
tables-build = ገንባ
tables-build-up-to = እስከ { part-stones } ገንባ
tables-short-cost = { $time } ገደማ · { $disk } ዲስክ · { $memory } ሜሞሪ
tables-question = እስከ { part-stones } ይገንባ?
tables-cost = ይህ ሁሉንም የፕሮሰሰር ኮሮች ለ{ $time } ገደማ ይይዛል፤ በዚያ ጊዜም { $memory } ሜሞሪ ይጠቀማል። ከዚያ ሰንጠረዦቹ ከዲስክዎ ተጨማሪ { $disk } ይይዛሉ። በማንኛውም ጊዜ ማቋረጥ ይችላሉ።
tables-lacks =
    { $what ->
        [disk] { $needed } ዲስክ ይፈልጋል፤ ነፃ የሆነው ግን { $free } ነው።
       *[memory] { $needed } ሜሞሪ ይፈልጋል፤ ነፃ የሆነው ግን { $free } ነው።
    }
tables-folder = ሰንጠረዦቹ የሚቀመጡበት ቦታ፦
tables-progress = ሂደት
tables-building = { part-rules }ን እስከ { part-stones } በመፍታት ላይ
tables-at-layer = { part-stones } ላይ
tables-time-left = { $time } ገደማ ቀርቷል
tables-may-leave = ከዚህ ገጽ መውጣት ይችላሉ። እያንዳንዱ መጠን እንደተጠናቀቀ ጥቅም ላይ ይውላል።
tables-done = ተጠናቋል፦ እስከ { part-stones } ያሉት ሰንጠረዦች ዝግጁ ናቸው።
tables-failed = ግንባታው አልተሳካም። የተጠናቀቀው ተቀምጧል። { $cause }
tables-cancelled = ተቋርጧል። የተጠናቀቀው ተቀምጧል፤ ቀጣዩ ግንባታ ከዚያ ይቀጥላል።

## The static site

site-title = ያለ ኢንተርኔት
site-downloading = ለዚህ { $size } በማውረድ ላይ…
site-not-downloaded = ይህ በዚህ መሣሪያ ላይ የሌለ ክፍል ይፈልጋል፤ እሱንም ማውረድ አልተቻለም። ተገናኝተው እንደገና ይሞክሩ፤ ያም ካልተሳካ ድረ ገጹን ዘግተው እንደገና ይክፈቱት።
site-estimates-only = አንዳንድ የተረጋገጡ ዋጋዎችን ማውረድ ስላልተቻለ በምትካቸው ግምቶች ቀርበዋል።
site-not-kept = ይህ አሳሽ የወረዱትን ማስቀመጥ ስለማይችል በሚቀጥለው ጉብኝትዎ እንደገና መውረድ አለባቸው።
site-crashed = ኮምፒውተሩ መጨረስ አልቻለም፤ ምናልባት ሜሞሪ አንሶት ይሆናል። እንደገና ይሞክሩ።
site-offer = ጠንካራዎቹ ደረጃዎች፣ እንቆቅልሾችና ትንተና ያለ ኢንተርኔት እንዲሠሩ ማውረድ ያስፈልጋል።
site-offer-action = መጠኑን ይመልከቱ
site-copy-preparing = ድረ ገጹን በዚህ መሣሪያ ላይ በማስቀመጥ ላይ
site-copy-impossible = ድረ ገጹን አሁን በዚህ መሣሪያ ላይ ማስቀመጥ አይቻልም። ለዚህ ኢንተርኔት፣ የ https አድራሻና ማከማቻው ያልሞላና ያልተዘጋ አሳሽ ያስፈልጋል። ተገናኝተው እያሉ ግን መጫወት ይችላሉ።
site-copy-core = ትምህርቶቹ፣ ሕጎቹ፣ የሁለት ሰው ጨዋታ፣ ከደረጃ 1 እስከ 3፣ ማስገባትና ማውጣት አሁን ያለ ኢንተርኔት ይሠራሉ። ፍንጮች፣ ጠንካራዎቹ ደረጃዎች፣ ትንተና፣ ግምገማ፣ እንቆቅልሾችና መክፈቻዎች የሚያስፈልጋቸውን መጀመሪያ ሲጠቀሙባቸው ያወርዳሉ፤ ወይም እዚህ ሁሉንም በአንዴ ማውረድ ይችላሉ።
site-copy-update = አዲስ ስሪት ዝግጁ ነው። የዚህን ድረ ገጽ ትሮች ሁሉ ሲዘጉ ይጀምራል።
site-copy-cost = የሚወርድ { $size }
site-copy-stored = ሁሉም ነገር ያለ ኢንተርኔት ይሠራል።
site-copy-download = አውርድ
site-copy-download-of = { part-rules }ን አውርድ
site-copy-progress = በማውረድ ላይ
site-copy-broken = ማውረዱ ተቋርጧል። የደረሰው ስለተቀመጠ እንደገና ሲሞክሩ የሚወርደው ቀሪው ብቻ ነው።
site-copy-full = የዚህ አሳሽ ማከማቻ ስለሞላ ቀሪውን ማስቀመጥ አልተቻለም።
site-copy-install = ወደ መነሻ ስክሪን ጨምር
site-host-title = በሁሉም አቀማመጥ የተረጋገጠ መልስ
site-host-about = ይህ ድረ ገጽ መክፈቻውንና በሰሌዳው ላይ እስከ { part-stones } ያለበትን አቀማመጥ ሁሉ ያውቃል። ሙሉ ሰንጠረዦቹን የያዘ ሰርቨር ለአንድ አቀማመጥ በጥቂት ኪሎባይት ቀሪውንም የተረጋገጠ ያደርጋል። ሰርቨሩ የትኞቹን አቀማመጦች እንደሚመለከቱ ማወቅ ይችላል።
site-host-label = የሰንጠረዥ ሰርቨር አድራሻ
site-host-use = ይህን ሰርቨር ተጠቀም
site-host-usual = የድረ ገጹን የራሱን ምርጫ ተጠቀም
site-host-none = ጥቅም ላይ የዋለ ሰርቨር የለም።
site-host-checking = ሰርቨሩን በመጠየቅ ላይ…
site-host-reach =
    { $stones ->
        [50] { part-rules }፦ ሰርቨሩ ሙሉውን ጨዋታ አለው።
       *[other] { part-rules }፦ ሰርቨሩ እስከ { part-stones } ያሉ ሰንጠረዦች አሉት።
    }
site-host-lacks = { part-rules }፦ { part-host-fault }
site-host-form = እንደ https://example.org/tables ያለ የአቃፊ አድራሻ ይጻፉ፤ ሰርቨር ካልፈለጉ ባዶ ይተዉት።
site-host-insecure = በ https አድራሻ ያለ ገጽ ማንበብ የሚችለው በ https አድራሻ ያለን ሰርቨር ብቻ ነው።
site-host-too-long = አድራሻ ቢበዛ { $limit } ፊደል ሊኖረው ይችላል።
site-host-failed = { part-host-fault } በዋጋዎቹ ምትክ ግምቶች ቀርበዋል።
site-host-action = ሰርቨሩን ቀይር
site-tables-action = ሰንጠረዦቹን ይመልከቱ
part-host-fault =
    { $fault ->
        [host-slow] የሰንጠረዥ ሰርቨሩ በጣም ቀርፋፋ ነው።
        [host-unreachable] የሰንጠረዥ ሰርቨሩን ማግኘት አልተቻለም ወይም ይህ ድረ ገጽ እንዲያነበው አይፈቅድም።
        [host-redirects] የሰንጠረዥ ሰርቨሩ ወደ ሌላ አድራሻ ይመራል። የሚያምኑት ከሆነ ያንን አድራሻ ይጻፉ።
        [host-ignores-ranges] የሰንጠረዥ ሰርቨሩ የፋይልን ከፊል መላክ አይችልም።
        [table-missing] ሰርቨሩ አንድ ሰንጠረዥ ይጎድለዋል።
        [table-misplaced] አንድ ሰንጠረዥ ስሙ ከሚለው የተለየ ሕግ ወይም መጠን ይዟል።
        [table-newer] ሰንጠረዦቹ ይህ ድረ ገጽ ማንበብ ከሚችለው አዲስ ናቸው።
       *[table-damaged] አንድ ሰንጠረዥ ተበላሽቷል።
    }

## Refusals of a move, a position or a record. Each id ends in the code that Rust sends. $cause is
## another of these sentences, and $text is a piece of what the user typed.

refusal-centre-needs-direction = የመሀሉ ጉድጓድ አቅጣጫ ይፈልጋል፦ cl ወደ ግራ፣ cr ወደ ቀኝ ይዘራዋል።
refusal-not-a-move = “{ $text }” እርምጃ አይደለም፤ እርምጃዎቹ a፣ b፣ cl፣ cr፣ d እና e ናቸው።
refusal-unknown-rules = “{ $text }” የሚታወቅ ሕግ አይደለም፤ ያሉት alemungula እና um-el-bagara ናቸው።
refusal-not-a-side = “{ $text }” ወገን አይደለም፤ south ወይም north ብለው ይጻፉ።
refusal-not-a-reason = “{ $text }” ጨዋታ የሚያልቅበት መንገድ አይደለም።
refusal-game-over = { board-over }

refusal-hole-empty = { board-empty }

refusal-hole-barred = { board-barred }

refusal-single-stone = { board-single }

refusal-no-passing = በአለሙንጉላ ተራ ማሳለፍ የለም።
refusal-must-sow = ተጫዋች ተራ ማሳለፍ የሚችለው ሁለት ወይም ከዚያ በላይ ጠጠር ያለው ጉድጓድ ከሌለው ብቻ ነው።
refusal-position-too-long = አቀማመጥ ቢበዛ { $limit } ባይት ነው፤ ይህ ግን { $bytes } አለው።
refusal-position-rows = እንደ 5,5,5,5,5/5,5,5,5,5 ያሉ ባለ አምስት ጉድጓድ ሁለት ረድፎች ይጠበቁ ነበር፤ የተገኘው ግን “{ $text }” ነው።
refusal-position-row-length = የ{ part-side } ረድፍ { $holes } ጉድጓድ አለው፤ የሚያስፈልገው ግን 5 ነው።
refusal-position-count = ጉድጓድ { $hole } ከ0 እስከ 50 የሆነ የጠጠር ብዛት ይፈልጋል፤ ያለው ግን “{ $text }” ነው።
refusal-position-stores = እንደ 4-6 ደቡብና ሰሜን የበሏቸው ጠጠሮች ይጠበቁ ነበር፤ የተገኘው ግን “{ $text }” ነው።
refusal-position-turn = ባለተራው ወገን፣ s ወይም n፣ ይጠበቅ ነበር፤ የተገኘው ግን “{ $text }” ነው።
refusal-position-bar = የታገደው ጉድጓድ (a፣ e፣ A፣ E ወይም -) ይጠበቅ ነበር፤ የተገኘው ግን “{ $text }” ነው።
refusal-position-trailing = ከአቀማመጡ በኋላ ያልተጠበቀ “{ $text }” አለ።
refusal-position-odd-board = ሰሌዳው { part-stones } ይዟል፤ የሚበላው ግን 2 ወይም 4 ስለሆነ ያ ቁጥር ተጋማሽ መሆን አለበት።
refusal-position-total = ጉድጓዶቹና ጎተራዎቹ { part-stones } ይዘዋል፤ ጨዋታው ያለው ግን 50 ነው።
refusal-position-never-barred = ጉድጓድ { $hole } እንደታገደ ተመልክቷል፤ በኡም አል ባጋራ ግን ምንም አይታገድም።
refusal-position-bar-misplaced = ጉድጓድ { $hole } ሊታገድ አይችልም፦ እገዳው በባለተራው የጫፍ ጉድጓድ ላይ መሆን አለበት።
refusal-position-bar-impossible = ጉድጓድ { $hole } ሊታገድ አይችልም፦ አንድ ጠጠር መያዝና ትይዩው ባዶ መሆን አለበት።
refusal-tag-name = “{ $text }” የመለያ ስም መሆን አይችልም፤ ፊደሎችን፣ አኃዞችን፣ ሰረዞችንና የግርጌ ሰረዞችን ይጠቀሙ።
refusal-tag-derived = የ { $tag } መለያ ከጨዋታው ራሱ ስለሚገኝ ሊወሰን አይችልም።
refusal-not-utf8 = መስመር { $line } የ UTF-8 ጽሑፍ አይደለም። ፋይሉን በ UTF-8 አስቀምጠው እንደገና ይሞክሩ።
refusal-record-line = መስመር { $line }፦ { $cause }
refusal-record-empty = እዚህ ጨዋታ የለም።
refusal-record-second-game = እዚህ ሁለተኛ ጨዋታ ይጀምራል፤ መጠቀም የሚቻለው ግን አንድ ብቻ ነው።
refusal-record-too-large = ጽሑፉ ከ{ $mebibytes } MiB ገደብ ይበልጣል።
refusal-record-too-long = ጨዋታው ከ{ $limit } እርምጃ ገደብ ይረዝማል።
refusal-record-too-deep = አማራጮቹ ከ{ $limit } ገደብ በላይ አንዱ በሌላው ውስጥ ገብተዋል።
refusal-record-too-many-tags = ጨዋታው ከ{ $limit } ገደብ በላይ መለያዎች አሉት።
refusal-record-version = መዝገቡ የስሪት “{ $text }” ነው፤ ይህ ፕሮግራም የሚያነበው ግን ስሪት { $version }ን ብቻ ነው።
refusal-record-chess = ይህ የቼዝ መዝገብ ነው፤ ማንበብ የሚቻለው አለሙንጉላንና ኡም አል ባጋራን ብቻ ነው።
refusal-record-other-game = ይህ የ“{ $text }” መዝገብ ነው፤ ማንበብ የሚቻለው አለሙንጉላንና ኡም አል ባጋራን ብቻ ነው።
refusal-record-not-a-tag = እንደ [South "ስም"] ያለ መለያ ይጠበቅ ነበር፤ የተገኘው ግን { $text } ነው።
refusal-record-repeated-tag = የ { $tag } መለያ በተለያየ ዋጋ ሁለት ጊዜ ተሰጥቷል።
refusal-record-position = በ FEN መለያ ውስጥ የተሳሳተ አቀማመጥ፦ { $cause }
refusal-record-open-comment = እዚህ የሚጀምረው አስተያየት መዝጊያ { "}" } የለውም።
refusal-record-open-variation = እዚህ የሚጀምረው አማራጭ መዝጊያ ) የለውም።
refusal-record-unopened = ይህ { $bracket } የሚዘጋው ነገር የለም።
refusal-record-variation-first = አማራጭ ከእርምጃ በኋላ መምጣት አለበት።
refusal-record-mark-first = { $mark } ከእርምጃ በኋላ መምጣት አለበት።
refusal-record-not-a-mark = “{ $text }” ምልክት አይደለም፤ ምልክቶቹ !፣ ?፣ !!፣ ??፣ !?፣ ?! እና ከ$0 እስከ $255 ናቸው።
refusal-record-illegal = { $written }ን መጫወት አይቻልም፦ { $cause }
refusal-record-capture = የተጻፈው { $written } ነው፤ ያ እርምጃ የሚበላው ግን { part-stones } ነው።
refusal-record-renumbered = የእርምጃ ቁጥሮቹ እዚህ እንደገና ይጀምራሉ፤ የቀደመውን ጨዋታ በውጤቱ ወይም በ* ይዝጉ።
refusal-record-not-a-result = “{ $text }” ውጤት አይደለም፤ 1-0፣ 0-1፣ 1/2-1/2፣ * ወይም እንደ 27-23 ያለ ውጤት ይጻፉ።
refusal-record-two-results = ከእርምጃዎቹ በኋላ ያለው ውጤት ከ Result መለያ ይለያል።
refusal-record-wrong-result = ውጤቱ ከእርምጃዎቹ ጋር አይስማማም፤ እነሱ ለደቡብ { $south }፣ ለሰሜን { $north } ጠጠር ይሰጣሉ።
refusal-record-unfinished = የ Termination መለያ { $reason } ይላል፤ ጨዋታው ግን ከመጨረሻው እርምጃ በኋላ አላለቀም።
refusal-record-numbered-hole = “{ $text }” እርምጃ አይደለም፦ እዚህ ጉድጓዶች ፊደሎች (a፣ b፣ cl፣ cr፣ d እና e) እንጂ ቁጥሮች አይደሉም።
refusal-record-missing-move = የ{ part-side } እርምጃ { $number } ጎድሏል።
refusal-record-missing-number = እርምጃ { $number } ጎድሏል።
refusal-record-missing-numbers = ከ{ $from } እስከ { $to } ያሉት እርምጃዎች ጎድለዋል።
refusal-record-extra-move = በቁጥር { $number } ትርፍ እርምጃ አለ፦ { $written }።
refusal-record-wrong-number = የዚህ እርምጃ ቁጥር { $number } ነው፤ ከእሱ በፊት ባሉት እርምጃዎች መሠረት ግን { $due } መሆን ነበረበት።
refusal-record-misplaced-variation = አማራጩ ቁጥር የተሰጠው ለ{ part-side } እርምጃ { $number } ነው፤ የመጣው ግን ከ{ part-mover } እርምጃ { $after } በኋላ ነው፤ ከሚተካው እርምጃ ቀጥሎ ያስቀምጡት።
part-mover =
    { $mover ->
        [south] { side-south }
       *[north] { side-north }
    }

refusal-record-swapped-moves = { $first } እና { $second } ቦታ የተለዋወጡ ይመስላሉ፦ እዚህ የደቡብ እርምጃዎች በትንሽ ፊደል፣ የሰሜን በትልቅ ፊደል ይጻፋሉ።
refusal-record-after-result = ጨዋታው ከውጤቱ በኋላ እዚህ ይቀጥላል።
refusal-record-second-result = ይህ ውጤት ከቀደመው ይለያል።
refusal-record-percent = % አስተያየት የሚጀምረው በመስመር መጀመሪያ ላይ ብቻ ነው፤ በሌላ ቦታ { "{ }" } ይጠቀሙ።
refusal-record-semicolon = ; አስተያየት ስለሚጀምር ከእሱ በኋላ ያሉትን እርምጃዎች ይደብቃል፤ እርምጃዎችን በክፍተት ይለዩ።

## Refusals of play and study

refusal-bad-position = የተሳሳተ አቀማመጥ፦ { $cause }
refusal-bad-move = እርምጃ { $number }፦ { $cause }
refusal-bad-game = { refusal-record-line }

refusal-game-too-long = ጨዋታ ቢበዛ { $limit } እርምጃ ሊኖረው ይችላል።
refusal-line-too-long = መስመር ቢበዛ { $limit } እርምጃ ሊኖረው ይችላል።
refusal-tree-too-large = ትንተና አማራጮችን ጨምሮ ቢበዛ { $limit } እርምጃ ሊኖረው ይችላል።
refusal-comment-too-long = አስተያየት ቢበዛ { $limit } ፊደል ሊኖረው ይችላል።
refusal-import-too-large = ቢበዛ { $limit } ጨዋታ ያስገቡ።
refusal-summary-too-large = ማጠቃለያ ቢበዛ { $limit } ጨዋታ ሊኖረው ይችላል።
refusal-no-such-puzzle = እንዲህ ያለ እንቆቅልሽ የለም።
refusal-withheld = ይህ አቀማመጥ ነጥብ በሚያሰጥ ጨዋታ ውስጥ ስላለ ያ ጨዋታ እስኪያልፈው ድረስ አይተነተንም።
refusal-stopped = ሥራው ሳይጠናቀቅ ቆመ።
refusal-build-is-local = { tables-remote }

refusal-already-building = ሰንጠረዦች አሁን እየተገነቡ ነው።

## Refusals in online games

refusal-online-off = ሰርቨሩ የመረጃ ቋቱን መጠቀም ስላልቻለ ኦንላይን መጫወት አይቻልም፤ ምክንያቱ በሎጉ ውስጥ አለ።
refusal-no-such-game = እንዲህ ያለ ጨዋታ የለም።
refusal-wrong-token = ይህ አሳሽ በዚያ ጨዋታ ወንበር የለውም።
refusal-seat-taken = ሁለቱም ወንበሮች ተይዘዋል።
refusal-invitation-withdrawn = ይህ ግብዣ ተነስቷል።
refusal-invitation-expired = የዚህ ግብዣ ጊዜ አልፏል።
refusal-challenge-declined = ይህ የግጥሚያ ጥሪ ውድቅ ተደርጓል።
refusal-not-challenged = ይህ የግጥሚያ ጥሪ ለሌላ ተጫዋች ነው።
refusal-players-only = ነጥብ የሚያሰጥ ጨዋታ ስም ላስመዘገቡ ተጫዋቾች ብቻ ነው።
refusal-own-game = ሌላኛውን ወንበር ቀድሞውኑ ይዘዋል።
refusal-not-started = ጨዋታው አልተጀመረም፦ ሌላኛው ወንበር ገና ክፍት ነው።
refusal-not-your-turn = ተራው የእርስዎ አይደለም።
refusal-wrong-ply = { online-overtaken }

refusal-taken-back = { online-overtaken }

refusal-too-late-to-abort = ሁለቱም ተጫዋቾች ስለተጫወቱ ጨዋታው ከእንግዲህ አይሰረዝም፤ በምትኩ እጅ ይስጡ።
refusal-not-in-tournament = በውድድር ጨዋታዎች መሰረዝ፣ እርምጃ መመለስ ወይም እንደገና መጫወት አይቻልም።
refusal-rated-takeback = ነጥብ በሚያሰጥ ጨዋታ እርምጃ መመለስ የለም።
refusal-game-decided = አሸናፊው ስለታወቀ ጨዋታው አቻ ሊሆን አይችልም፤ በምትኩ ለማቆም ይጠይቁ።
refusal-not-decided = አንድ ተጫዋች 26 ጠጠር እስኪበላ ድረስ አሸናፊው አይታወቅም።
refusal-nothing-to-take-back = የሚመልሱት እርምጃ የለዎትም።
refusal-not-over = ጨዋታው ገና አላለቀም።
refusal-already-rematched = የመልስ ጨዋታው ቀድሞውኑ ተጀምሯል።
refusal-offer-declined = ያ ጥያቄ ውድቅ ተደርጓል፤ አሁን ሊደገም አይችልም።
refusal-not-offered = የተጋጣሚዎ ጥያቄ ከእንግዲህ ክፍት አይደለም።
refusal-chatting-too-fast = አንድ ተጫዋች በ{ $seconds } ሰከንድ ውስጥ ቢበዛ { $messages } መልእክት መላክ ይችላል።
refusal-start-decided = ጨዋታው ሳይጀመር ያለቀ ወይም አሸናፊው የታወቀ ይሆናል።
refusal-rated-set-position = ከኮምፒውተር ጋር የሚደረግ ነጥብ የሚያሰጥ ጨዋታ ከመደበኛው አቀማመጥ ይጀምራል።
refusal-text-empty = ይህ ባዶ ወይም የማይታይ መሆን የለበትም።
refusal-text-too-long = ይህ { $length } ፊደል አለው፤ ገደቡ { $limit } ነው።
refusal-text-control = ይህ የመቆጣጠሪያ ቁምፊ የሌለው አንድ መስመር መሆን አለበት።

## Refusals about players and tournaments

refusal-no-such-player = እንዲህ ያለ ተጫዋች የለም።
refusal-no-such-tournament = እንዲህ ያለ ውድድር የለም።
refusal-no-token = ይህ ወንበር ወይም የተጫዋች ስም ይፈልጋል፤ ይህ አሳሽ ግን የለውም።
refusal-not-a-player = ሰርቨሩ የዚህን ተጫዋች ምስጢር አያውቀውም፤ ተቀይሮ ሊሆን ይችላል።
refusal-banned = አስተናጋጁ ይህን ተጫዋች አግዶታል።
refusal-name-taken = ያ ስም ወይም እሱን የሚመስል ስም ተይዟል።
refusal-registration-closed = አስተናጋጁ ምዝገባውን ዘግቷል፤ እንግዶች ግን መጫወት ይችላሉ።
refusal-club-full = ሰርቨሩ የ{ $limit } ተጫዋች ገደቡ ላይ ደርሷል።
refusal-not-organiser = ይህን ማድረግ የሚችለው የውድድሩ አዘጋጅ ብቻ ነው።
refusal-tournament-begun = ውድድሩ ተጀምሯል፤ አዘጋጁ እንዲጨምርዎ ይጠይቁ።
refusal-tournament-not-begun = ውድድሩ አልተጀመረም።
refusal-tournament-over = ውድድሩ አልቋል።
refusal-tournament-full = በዚህ ሥርዓት የሚደረግ ውድድር ቢበዛ { $limit } ተጫዋች ይይዛል።
refusal-too-few-entrants = ውድድር ቢያንስ ሁለት ተጫዋች ይፈልጋል።
refusal-not-entered = ያ ተጫዋች በውድድሩ ውስጥ የለም።
refusal-entrant-name-taken = በውድድሩ ውስጥ ያ ስም ወይም እሱን የሚመስል ስም ያለው ሰው አለ።
refusal-no-such-pairing = ውድድሩ በዚያ ቁጥር ግጥሚያ የለውም።
refusal-round-unfinished = ዙር { $round } ገና ውጤት የሌላቸው ጨዋታዎች አሉት።
refusal-wrong-round = ቀጣዩ ዙር { $round } ነው።

## Refusals of a server that is at a limit, or has failed

refusal-server-full =
    { $what ->
        [open-games] ሰርቨሩ የ{ $limit } ክፍት ጨዋታ ገደቡ ላይ ደርሷል፤ ቆይተው ይሞክሩ።
        [open-tournaments] ሰርቨሩ የ{ $limit } ያላለቀ ውድድር ገደቡ ላይ ደርሷል፤ ቆይተው ይሞክሩ።
       *[other] { refusal-busy }
    }
refusal-address-limit =
    { $what ->
        [open-games] አንድ የኔትወርክ አድራሻ ቢበዛ { $limit } ክፍት ጨዋታ ሊኖረው ይችላል።
        [open-tournaments] አንድ የኔትወርክ አድራሻ ቢበዛ { $limit } ያላለቀ ውድድር ሊኖረው ይችላል።
       *[other] ከኔትወርክ አድራሻዎ በአንድ ጊዜ በጣም ብዙ እየተጠየቀ ነው፤ ቆይተው ይሞክሩ።
    }
refusal-too-many-requests = ከኔትወርክ አድራሻዎ በጣም ብዙ ጥያቄዎች መጥተዋል፤ ትንሽ ይጠብቁ።
refusal-storage-limit = አንድ የኔትወርክ አድራሻ በቀን { $megabytes } ሜጋባይት ጨዋታዎችን ማስቀመጥ ይችላል፤ ቆይተው ይሞክሩ።
refusal-request-too-large =
    { $bytes ->
        [none] ያ ሰርቨሩ በአንድ ጊዜ ከሚቀበለው ይበልጣል።
       *[other] ያ ሰርቨሩ በአንድ ጊዜ ከሚቀበለው { $bytes } ባይት ይበልጣል።
    }
refusal-body-stalled = የጥያቄው ቀሪ ክፍል ሰርቨሩ ጋር በጊዜ አልደረሰም።
refusal-answer-dropped = ሰርቨሩ ለመልሱ ቦታ የለውም፤ ጥያቄውን ግን ፈጽሞት ሊሆን ይችላል፤ እንደገና ይሞክሩ።
refusal-server-stopping = ሰርቨሩ እየቆመ ነው።
refusal-busy = ሰርቨሩ በጣም ተጨናንቋል፤ ቆይተው ይሞክሩ።
refusal-not-saved = ሰርቨሩ ይህን ማስቀመጥ ስላልቻለ ምንም አልተለወጠም፤ እንደገና ይሞክሩ።
refusal-not-read = ሰርቨሩ የመረጃ ቋቱን ማንበብ አልቻለም፤ ምክንያቱ በሎጉ ውስጥ አለ።
refusal-database-damaged = የሰርቨሩ የመረጃ ቋት ስለተበላሸ ወይም ስለጠፋ ምንም ማስቀመጥ አይቻልም፤ ዝርዝሩ በሎጉ ውስጥ አለ።
refusal-server-failed = ሰርቨሩ ችግር አጋጥሞታል፤ ምክንያቱ በሎጉ ውስጥ አለ።

## Refusals that tell of a fault in a program or a proxy. Only whoever mends that can use the
## particulars, so the server's own sentence is quoted.

refusal-bad-request = { untranslated }

refusal-forbidden = { untranslated }

refusal-not-found = { untranslated }

refusal-bad-field = { untranslated }

refusal-bad-key = { untranslated }

refusal-key-reused = { untranslated }

refusal-too-many-ids = { untranslated }

refusal-not-base64 = { untranslated }

refusal-unknown-mark = { untranslated }

refusal-not-an-ending = { untranslated }

refusal-ending-without-side = { untranslated }

refusal-past-last-move = { untranslated }

refusal-path-leads-out = { untranslated }

refusal-bad-search-time = { untranslated }

refusal-bad-build-size = { untranslated }

