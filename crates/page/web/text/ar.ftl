### Every word of the page, in Arabic. It is model-translated, and no native speaker has read it yet.
### en.ftl has the originals, with notes; docs/languages.md has the glossary.

## On every screen

direction = rtl
name = ألمونغولا
sentence = { $words }.
quoted = { $words }

title = { $page } · ألمونغولا
nav-play = العب
nav-online = عبر الإنترنت
nav-learn = تعلّم
nav-study = الدراسة
nav-games = المباريات
nav-rules = القواعد
nav-offline = بلا إنترنت
menu = القائمة
skip = انتقل إلى المحتوى
side-south = الجنوب
side-north = الشمال
rule-set-alemungula = ألمونغولا
rule-set-um-el-bagara = أم البقرة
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

part-stones =
    { $stones ->
        [zero] { $stones } حجر
        [one] حجر واحد
        [two] حجران
        [few] { $stones } أحجار
        [many] { $stones } حجرًا
       *[other] { $stones } حجر
    }
part-stones-accusative =
    { $stones ->
        [zero] { $stones } حجر
        [one] حجرًا واحدًا
        [two] حجرين
        [few] { $stones } أحجار
        [many] { $stones } حجرًا
       *[other] { $stones } حجر
    }
part-stones-genitive =
    { $stones ->
        [zero] { $stones } حجر
        [one] حجر واحد
        [two] حجرين
        [few] { $stones } أحجار
        [many] { $stones } حجرًا
       *[other] { $stones } حجر
    }
part-games-genitive =
    { $count ->
        [zero] { $count } مباراة
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }
move-count =
    { $moves ->
        [zero] بلا نقلات
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
part-moves-genitive =
    { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
date = { DATETIME($time, dateStyle: "medium", timeStyle: "short") }

percent = { NUMBER($share, style: "percent") }

size-kb = { $amount } كيلوبايت
size-mb = { $amount } ميغابايت
size-gb = { $amount } غيغابايت
number-range = اكتب عددًا من { $min } إلى { $max }، من مضاعفات { $step }.
cancel = إلغاء
close = إغلاق
copy = نسخ
copied = تم النسخ
copy-by-hand = تم التحديد؛ انسخه الآن
moves-title = النقلات
moves-none = ستظهر النقلات هنا.
moves-first = إلى البداية
moves-back = نقلة إلى الخلف
moves-next = نقلة إلى الأمام
moves-last = إلى آخر نقلة
tool-export = تصدير
export-record = سجل المباراة
export-position = هذه الوضعية
export-link = رابط هذه الوضعية
export-download = تنزيل السجل
settings-title = الإعدادات
settings-theme = المظهر
settings-themes-auto = مثل جهازي
settings-themes-light = فاتح
settings-themes-dark = داكن
settings-speed = سرعة التوزيع
settings-speeds-slow = بطيئة
settings-speeds-normal = عادية
settings-speeds-fast = سريعة
settings-speeds-instant = فورية
settings-stillness = جهازك يطلب تقليل الحركة، لذلك تنتقل الأحجار فورًا.
settings-sound = الصوت
settings-sounds-off = متوقف
settings-sounds-on = يعمل
settings-tap = على شاشة اللمس، اللمسة الأولى
settings-taps-preview = تعرض النقلة أولًا
settings-taps-play = تلعبها
settings-keyboard = اللعب بلوحة المفاتيح
settings-key-hole = توزيع تلك الحفرة
settings-key-centre = توزيع الحفرة الوسطى؛ ثم L أو R أو سهم
settings-key-board = الوصول إلى اللوح؛ ثم الأسهم و Enter
settings-key-step = خارج اللوح، التنقل بين النقلات
settings-key-pass = تمرير الدور، في أم البقرة
settings-key-recite = نطق الوضعية كلها
settings-key-withdraw = إلغاء اختيار، أو تخطي حركة الأحجار
language-title = اللغة
language-name-en = English
language-name-am = አማርኛ
language-name-ar = العربية
language-caveat = الأمهرية والعربية من ترجمة نموذج ذكاء اصطناعي. لم يقرأهما بعدُ أحد من أهل اللغة.
language-missing = تعذّر تنزيل تلك اللغة. اتصل بالشبكة وحاول مرة أخرى.
language-reloads = تغيير اللغة يعيد تحميل الصفحة، فيضيع كل ما لم يستطع هذا المتصفح حفظه.
too-old = هذا المتصفح أقدم من أن يشغّل ألمونغولا. يلزم Chrome 100 أو Firefox 115 أو Safari 15.4 أو ما هو أحدث.
untranslated = حدثت مشكلة. التفاصيل بالإنجليزية: { $detail }
outage = الخادم لا يرد. ستتابع الصفحة عملها فور عودته.
unreachable = الخادم لا يرد.
refused = رفض الخادم الطلب ({ $status }).
page-part-missing = لم يصل جزء من الصفحة. أعد تحميلها لتحاول مرة أخرى.
unknown-rules = يذكر الرابط قواعد غير موجودة: «{ $name }». الموجود هو «alemungula» و«um-el-bagara».
namesake = { $name } ({ part-side })

failed = لم ينجح ذلك
not-found = لا توجد صفحة كهذه
not-found-detail = قد يكون في الرابط خطأ أو نقص.
to-board = إلى اللوح

## The browser’s storage

storage-full = مساحة التخزين في هذا المتصفح ممتلئة.
storage-blocked = التخزين ممنوع في هذا المتصفح.
storage-not-kept =
    { $kind ->
        [game] ستضيع المباريات والنقلات الجديدة عند إغلاق الصفحة أو إعادة تحميلها.
        [analysis] ستضيع ملاحظاتك الجديدة عند إغلاق الصفحة أو إعادة تحميلها.
        [identity] ستعود ضيفًا عند إغلاق الصفحة أو إعادة تحميلها، ما لم تحتفظ برابطك الخاص.
        [seat] { part-seat-not-kept }
        [joining] { part-seat-not-kept }
        [puzzles] ستضيع نتائجك الجديدة في الألغاز عند إغلاق الصفحة أو إعادة تحميلها.
        [coach] { part-coach-not-kept }
        [trainer] { part-coach-not-kept }
        [lessons] { part-lessons-not-kept }
        [strategy] { part-lessons-not-kept }
       *[other] سيضيع هذا الاختيار عند إغلاق الصفحة أو إعادة تحميلها.
    }
part-seat-not-kept = سيضيع مقعدك في هذه المباراة عند إغلاق الصفحة أو إعادة تحميلها.
part-lessons-not-kept = سيضيع تقدمك في الدروس عند إغلاق الصفحة أو إعادة تحميلها.
storage-newer = بعض البيانات هنا حفظها إصدار أحدث من ألمونغولا. ستبقى كما هي ولن تُستعمل.

## The board

board-board = اللوح
board-row = صف { part-side }
board-hole =
    { $stones ->
        [0] الحفرة { $hole }، فارغة.
       *[other] الحفرة { $hole }، { part-stones }.
    }
board-store = مخزن { part-side }، { part-stones }.
board-sows-left = توزَّع إلى اليسار، مع عقارب الساعة.
board-sows-right = توزَّع إلى اليمين، عكس عقارب الساعة.
board-pass = تمرير الدور
board-ends =
    { $stones ->
        [0] يقع الحجر الأخير في { $last }.
       *[other] يقع الحجر الأخير في { $last } ويأخذ { part-stones-accusative } من { LIST($holes) }.
    }
board-would-bar = سيكون محظورًا هناك لدور واحد.
board-would-repeat = هذا يكرر وضعية للمرة الثالثة، فتنتهي المباراة.
board-tap-again = المس مرة أخرى لتلعب.
board-tap-to-queue = لم يأتِ دورك بعد. المس مرة أخرى لتُلعب { $move } فور مجيئه.
board-keys-away = لتلعب بالمفاتيح، انتقل أولًا إلى اللوح بمفتاح Tab أو انقر عليه.
board-centre-first = اضغط C أولًا، ثم L أو R.
board-no-pass = لا يجوز تمرير الدور إلا في أم البقرة، حين لا يمكن لعب أي حفرة.
board-over = انتهت المباراة.
board-only-looking = لا يمكن لعب أي نقلة على هذا اللوح الآن.
board-still-pending = نقلتك الأخيرة ما زالت في الطريق.
board-centre = في أي اتجاه؟ اضغط L أو R أو مفتاح سهم.
chip-last = الأخير
chip-take = خذ { $stones }
chip-barred = محظور
chip-repeats = ثالث مرة
chip-hint = تلميح
chip-goal = الهدف
chip-queued = التالية
board-empty = الحفرة { $hole } فارغة.
board-barred = الحفرة { $hole } محظورة: ذلك الحجر عبَر إليها الآن، ولا يجوز أن يرجع مباشرة.
board-single = في الحفرة { $hole } حجر واحد، ولا يجوز لعبه في أم البقرة.
board-wrong-row = هذا صف { part-side }. اختر حفرة من الصف الآخر.
board-not-your-turn = انتظر دورك.
board-queued = ستُلعب { $move } فور مجيء دورك. اخترها مرة أخرى للإلغاء.
board-repetition = انتبه: لعب { LIST($options, type: "disjunction") } يكرر وضعية للمرة الثالثة وينهي المباراة.
board-must-pass = لا توجد حفرة فيها حجران، فليس أمامك إلا تمرير الدور.
board-your-turn = دورك
board-turn = صاحب الدور: { $name }
board-to-move = صاحب الدور
board-sowing = جارٍ التوزيع…
board-pending = نقلتك في الطريق…
board-gathering = لم تبقَ نقلة: كل طرف يجمع صفه.
board-sharing = التكرار الثالث: تُقسم أحجار اللوح بالتساوي.
board-stores = المخزنان: الجنوب { $south }، والشمال { $north }.
board-passed = { $name }: تمرير الدور.
board-sowed =
    { $captured ->
        [0] { $name }: توزيع { part-stones-genitive } من { $hole } { part-direction } إلى { $last }.
       *[other] { $name }: توزيع { part-stones-genitive } من { $hole } { part-direction } إلى { $last }، وأخذ { $captured } من { LIST($holes) }.
    }
part-direction =
    { $direction ->
        [clockwise] مع عقارب الساعة
       *[anticlockwise] عكس عقارب الساعة
    }
result-won =
    { $score ->
        [none] الفائز: { $name }
       *[other] الفائز: { $name }، { $score }
    }
result-draw =
    { $score ->
        [none] تعادل
       *[other] تعادل، { $score }
    }
result-aborted = أُلغيت المباراة
reason-no-move = لم تبقَ نقلة، فجمع كل طرف صفه.
reason-repetition = ظهرت وضعية للمرة الثالثة، فقُسمت الأحجار الباقية.
reason-resignation = الطرف المستسلم: { $loser }.
reason-agreement =
    { $drawn ->
        [yes] باتفاق اللاعبَين.
       *[no] توقفت المباراة بعد أن حُسمت.
    }
reason-aborted = أُلغيت بلا فائز.
reason-time-lost = الطرف الذي انتهى وقته: { $name }.
reason-time-won = الطرف الذي انتهى وقته: { $name }. لكن كان في مخزنه { part-stones }، أي أكثر من النصف.
reason-time-drew = الطرف الذي انتهى وقته: { $name }. لكن كان في مخزنه { part-stones }، أي النصف تمامًا.
reason-time-decided = انتهى وقت أحد اللاعبَين. الفائز: { $name }، وكان في مخزنه { part-stones }، أي أكثر من النصف.
reason-abandoned-lost = الطرف الذي غادر المباراة: { $name }.
reason-abandoned-won = الطرف الذي غادر المباراة: { $name }. لكن كان في مخزنه { part-stones }، أي أكثر من النصف.
reason-abandoned-drew = الطرف الذي غادر المباراة: { $name }. لكن كان في مخزنه { part-stones }، أي النصف تمامًا.
reason-abandoned-decided = غادر أحد اللاعبَين. الفائز: { $name }، وكان في مخزنه { part-stones }، أي أكثر من النصف.

## Playing

play-title = اللعب
you = أنت
play-computer = الحاسوب
play-computer-at = الحاسوب، المستوى { $level }
play-level = المستوى { $level }
level-1 = مبتدئ: لفوزك الأول.
level-2 = متعلّم: يأخذ ما يراه.
level-3 = هاوٍ: يلاحظ التهديدات البسيطة.
level-4 = ثابت: ينظر قليلًا إلى الأمام.
level-5 = ماهر: ينصب الفخاخ.
level-6 = قوي: نادرًا ما يخطئ.
level-7 = خبير: ينظر بعيدًا إلى الأمام.
level-8 = بكامل قوته: أقرب ما يستطيع إلى الكمال.
play-welcome = جديد على هذه اللعبة؟
play-welcome-more = ثمانية دروس قصيرة تعلّمك إياها في نحو ثلاث دقائق.
learn-title = تعلّم اللعب
play-dismiss = إخفاء
play-first-move = دورك: اختر حفرة من صفك
play-thinking = الحاسوب يفكر…
play-new-game = مباراة جديدة
tool-hint = تلميح
tool-takeback = تراجع
tool-resign = استسلام
tool-flip = تدوير
tool-analyse = تحليل
tool-review = مراجعة
play-rematch = مباراة أخرى
play-try-level = جرّب المستوى { $level }
play-hint-withheld = لا تلميح: لك مباراة عبر الإنترنت في هذه الوضعية.
play-seeking-hint = جارٍ البحث عن نقلة جيدة…
play-hint-is =
    { $move ->
        [cl] { part-hint-left }
        [CL] { part-hint-left }
        [cr] { part-hint-right }
        [CR] { part-hint-right }
       *[other] تلميح: جرّب { $move }
    }
part-hint-left = تلميح: جرّب الوسطى، مع عقارب الساعة
part-hint-right = تلميح: جرّب الوسطى، عكس عقارب الساعة
play-took-back = تم التراجع عن النقلة
play-resign-title = هل تستسلم؟
play-resign-message = تنتهي المباراة هنا. الفائز: { $winner }.
play-decided = حُسمت المباراة. الطرف الذي أخذ أكثر من نصف الأحجار: { $leader }. يمكنك التوقف، أو المتابعة حتى النتيجة النهائية.
play-stop = توقف هنا
tool-play-on = تابع اللعب
play-looking-back =
    { $ply ->
        [0] البداية
       *[other] بعد النقلة { $ply } من { $plies }
    }
play-unfinished = ينتهي السجل هنا والمباراة لم تكتمل
play-unfinished-detail = المباراة المستوردة تبقى كما هي. «تابع من هنا» يبدأ مباراة جديدة.
play-to-present = العودة إلى المباراة
play-play-from-here = تابع من هنا
play-missing = هذه المباراة ليست في هذا المتصفح
play-missing-detail = تُحفظ المباريات في المتصفح الذي لُعبت فيه. لإرسال مباراة، استعمل «تصدير» تحت نقلاتها.
setup-from-position = تابع اللعب من هذه الوضعية
setup-opponent = الخصم
setup-opponents-computer = الحاسوب
setup-opponents-person = صديق بجانبك
setup-level = المستوى
setup-side = طرفك
setup-sides-south = الجنوب، أولًا
setup-sides-north = الشمال، ثانيًا
setup-sides-random = أيّهما
setup-side-to-move = { part-side }، صاحب الدور
setup-name = اسم لاعب { part-side }
rule-set = القواعد
setup-start = ابدأ المباراة

## The lessons

learn-intro = ثماني وضعيات تحلّها في نحو ثلاث دقائق.
learn-begin = ابدأ التعلّم
learn-resume = متابعة
lesson-sowing-title = التوزيع
lesson-sowing-summary = ارفع أحجار حفرة، وضعها حجرًا حجرًا.
lesson-sowing-teach = الصف السفلي لك. اختر حفرة: تُرفع أحجارها وتوضع حجرًا حجرًا في الحفر التالية، في اتجاه سهمها.
lesson-sowing-goal = اجعل حجرك الأخير يقع في B
lesson-sowing-right = ثلاثة أحجار لثلاث حفر: e ثم A ثم B. كل نقلة توزيعٌ كهذا.
lesson-sowing-wrong = كان في الحفرة { $hole } { part-stones }، فتقدّم آخرها بالعدد نفسه من الحفر إلى { $last }. أي حفرة تبعد عن B بعدد أحجارها؟
lesson-direction-title = الاتجاه
lesson-direction-summary = حفر اليسار توزَّع يسارًا، وحفر اليمين يمينًا.
lesson-direction-teach = الحفرتان اللتان على يسارك توزَّعان دائمًا إلى اليسار، مع عقارب الساعة. واللتان على يمينك توزَّعان دائمًا إلى اليمين، عكس عقارب الساعة.
lesson-direction-goal = اجعل حجرك الأخير يقع في D
lesson-direction-right = الحفرة b توزَّع إلى اليسار وتدور حول الزاوية: a ثم E ثم D.
lesson-direction-wrong =
    { $left ->
        [yes] اليسار هو الطريق القصير إلى D، لكن النقلة { $move } تجاوزتها إلى { $last }. عُدّ الأحجار.
       *[no] النقلة { $move } توزّع إلى اليمين، وانتهت في { $last }. الطريق القصير إلى D يمر حول الطرف الأيسر.
    }
lesson-centre-title = الحفرة الوسطى
lesson-centre-summary = الحفرة الوسطى تذهب في الاتجاه الذي تختاره.
lesson-centre-teach = الحفرة الوسطى وحدها تعطيك الخيار. اضغط نصفها الأيسر لتوزّع يسارًا، أو نصفها الأيمن لتوزّع يمينًا.
lesson-centre-goal = اجعل حجرك الأخير يقع في E
lesson-centre-right = من الوسط إلى اليسار: b ثم a ثم E. تُكتب هذه النقلة في السجلات cl.
lesson-centre-wrong =
    { $hole ->
        [c] هذه هي الحفرة، لكنها إلى اليمين تنتهي في { $last }. وزّعها في الاتجاه الآخر.
       *[other] للحفرة { $hole } اتجاه واحد فقط، وهو ينتهي في { $last }. جرّب الوسطى.
    }
lesson-capturing-title = أخذ الأحجار
lesson-capturing-summary = اجعل العدد 2 أو 4 في الصف الآخر، وخذ تلك الأحجار.
lesson-capturing-teach = إذا وقع حجرك الأخير في صف خصمك وصار العدد هناك 2 أو 4 بالضبط، ذهبت تلك الأحجار إلى مخزنك. صاحب الأحجار الأكثر يفوز.
lesson-capturing-goal = خذ بعض الأحجار
lesson-capturing-right = كان في B ثلاثة، وجعلها حجرك الأخير أربعة، فصارت كلها لك.
lesson-capturing-wrong =
    { $own ->
        [yes] وقع الحجر الأخير في { $last }، في صفك أنت. الأخذ يكون من صف خصمك فقط.
       *[no] جعل الحجر الأخير العدد { $made } في { $last }. يجب أن يجعله 2 أو 4 بالضبط.
    }
lesson-runs-title = الأخذ المتتالي
lesson-runs-summary = نقلة واحدة قد تُفرغ عدة حفر.
lesson-runs-teach = بعد الأخذ، انظر إلى الوراء في الحفر التي وزّعت فيها الآن من ذلك الصف. كل حفرة فيها 2 أو 4 لك أيضًا، حتى تقطع حفرةٌ التتالي.
lesson-runs-goal = خذ 8 أحجار في نقلة واحدة
lesson-runs-right = صار في C حجران، وقبلها في B أربعة وفي A اثنان: تتالٍ بلا انقطاع.
lesson-runs-wrong =
    { $captured ->
        [0] { lesson-capturing-wrong }
       *[other] هذه تأخذ { $captured }، ثم ينقطع التتالي. أي ثلاث حفر متجاورة ينقص كلًّا منها حجر لتصير 2 أو 4؟
    }
lesson-laps-title = الدورات الطويلة
lesson-laps-summary = عشرة أحجار أو أكثر تدور حول اللوح كله.
lesson-laps-teach = عشرة أحجار تدور دورة كاملة، ويقع العاشر في الحفرة التي أفرغتها. لذلك ينتهي اثنا عشر حجرًا حيث ينتهي حجران، وتنال بعض الحفر حجرين.
lesson-laps-goal = خذ بعض الأحجار
lesson-laps-right = مرّ التوزيع بالحفرة A مرتين، فصار حجراها أربعة.
lesson-laps-wrong = { lesson-capturing-wrong } ماذا ستفعل أكبر حفرة عندك؟
lesson-barred-title = الحجر المحظور
lesson-barred-summary = الحجر الوحيد لا يجوز ردّه مباشرة.
lesson-barred-teach = انقل حجرًا وحيدًا إلى حفرة فارغة في الصف الآخر فيصير محظورًا: لا يجوز لخصمك أن يلعبه في نقلته التالية.
lesson-barred-goal = اترك لخصمك حجرًا محظورًا
lesson-barred-right = لنقلة واحدة، لا يجوز للشمال أن يلعب A. بعدها يصير حجرًا كغيره.
lesson-barred-wrong =
    { $stones ->
        [1] كان ذلك حجرًا وحيدًا، لكن { $last } لم تكن فارغة.
       *[other] كان في الحفرة { $hole } { part-stones }. الحظر لا يكون إلا بنقلة من حجر واحد.
    }
lesson-ending-title = النهاية
lesson-ending-summary = لم تبقَ نقلة: كل طرف يجمع صفه.
lesson-ending-teach = تنتهي المباراة حين لا يجد صاحب الدور نقلة. عندها يضيف كل طرف صفه إلى مخزنه. أنت متأخر، لك 20 وللشمال 24، لكن صفه فارغ.
lesson-ending-goal = أنهِ المباراة الآن وفُز
lesson-ending-right = لم يجد الشمال نقلة، فجمعت أحجارك الستة وفزت { "26–24" }.
lesson-ending-wrong =
    { $score ->
        [none] هذا يضع أحجارًا في صف الشمال، فيستطيع اللعب وتستمر المباراة. أبقِها في جهتك.
       *[other] كان الحجر في { $last } محظورًا، فانتهت المباراة. لكنه كان في صف الشمال، فجمعه الشمال: { $score }.
    }
learn-steps = الدروس
learn-numbered = { $number }. { $title }

learn-step =
    { $solved ->
        [yes] الدرس { $number }: { $title }، تم حله
       *[no] الدرس { $number }: { $title }
    }
learn-solved = تم حله
learn-look = أشِر إلى حفرة، أو المسها مرة، لترى أين ستذهب أحجارها.
learn-right = أحسنت
learn-wrong = ليس تمامًا
learn-again = حاول مرة أخرى
drill-reveal = أرني
learn-next = الدرس التالي
learn-first-game = العب مباراتك الأولى
games-play = العب مباراة
learn-read-rules = اقرأ القواعد

## The rules

rules-title = قواعد ألمونغولا
rules-intro = لعبة منقلة للاعبَين، يلعبها الويتاويت في غرب إثيوبيا. عشر حفر وخمسون حجرًا، ولا مكان للحظ. من ينتهي بأحجار أكثر يفوز.
rules-print = اطبعها مع لوح
rules-learn = تعلّم باللعب
rules-board-title = اللوح
rules-board-text = لكل لاعب صف من خمس حفر في جهته، ومخزن للأحجار التي يأخذها. تبدأ كل حفرة بخمسة أحجار. يلعب الجنوب أولًا، ثم يتناوب اللاعبان.
rules-board-before = يسمّي كل لاعب حفره بالحروف بدءًا من يساره هو: من a إلى e للجنوب، ومن A إلى E للشمال.
rules-sowing-title = التوزيع
rules-sowing-text =
    ارفع كل الأحجار من إحدى حفرك، وضعها حجرًا حجرًا في الحفر التالية، دائرًا على الصفين. لا يوزَّع في المخزنين أبدًا. تنتهي النقلة بالحجر الأخير.

    الحفرتان اللتان على يسارك توزَّعان إلى اليسار، مع عقارب الساعة. واللتان على يمينك توزَّعان إلى اليمين، عكس عقارب الساعة. أما الحفرة الوسطى ففي الاتجاه الذي تختاره.
rules-sowing-before = يرفع الجنوب الأحجار الخمسة من d، وهي توزَّع إلى اليمين.
rules-sowing-after = تقع في e ثم A ثم B ثم C ثم D.
rules-capturing-title = أخذ الأحجار
rules-capturing-text = إذا وقع حجرك الأخير في صف خصمك وصار العدد هناك 2 أو 4، أخذت تلك الأحجار. وتأخذ أيضًا الحفر التي قبلها مباشرة على طريق توزيعك، ما دام فيها 2 أو 4 وما دامت في ذلك الصف.
rules-capturing-before = الحجر الأخير من d يجعل في C أربعة. وقبلها صار في B حجران.
rules-capturing-after = يأخذ الجنوب الحفرتين. وفي A ستة، فينقطع التتالي.
rules-laps-title = الدورات الطويلة
rules-laps-text = عشرة أحجار أو أكثر تدور حول اللوح كله. ويوزَّع في الحفرة التي أفرغتها كغيرها.
rules-laps-before = يوزّع الجنوب أحد عشر حجرًا من b.
rules-laps-after = يعود العاشر إلى b، ويقع الحادي عشر في a.
rules-barred-title = الحجر المحظور
rules-barred-text = إذا لعبت حجرًا وحيدًا إلى حفرة فارغة في صف خصمك، صارت تلك الحفرة محظورة: لا يجوز ردّ الحجر مباشرة. يدوم الحظر نقلة واحدة.
rules-barred-before = ينقل الجنوب الحجر الوحيد من e إلى A الفارغة.
rules-barred-after = للشمال أن يلعب أي حفرة إلا A.
rules-ending-title = النهاية
rules-ending-text = تنتهي المباراة حين لا يجد صاحب الدور نقلة: صفه فارغ، أو ليس فيه إلا حجر محظور. عندها يجمع كل لاعب الأحجار التي في صفه. صاحب الأحجار الأكثر يفوز، والنتيجة { "25–25" } تعادل.
rules-ending-before = بالنقلة b يأخذ الجنوب آخر حفرة للشمال.
rules-ending-after = لا يستطيع الشمال اللعب. يجمع الجنوب الستة الباقية ويفوز { "28–22" }.
rules-choices-title = ما سكتت عنه المصادر
rules-choices-text =
    ما كُتب عن اللعبة يترك بعض الأمور بلا جواب، وهذه اختيارات هذا البرنامج فيها. يوزَّع في الحفرة المفرَغة في الدورة الطويلة. لا يلزمك أن تترك لخصمك نقلة، ويجوز أن تأخذ صفه كله. إفراغ صفك لا ينهي المباراة، لأن رد الخصم قد يعيد إليه أحجارًا.

    إذا ظهرت الوضعية نفسها للمرة الثالثة والدور للاعب نفسه، انتهت المباراة وقُسمت أحجار اللوح بالتساوي. من أخذ 26 حجرًا فقد فاز؛ ويمكن التوقف عندها أو المتابعة حتى النتيجة الدقيقة.
rules-um-el-bagara-title = أم البقرة
rules-um-el-bagara-text = «لعبة البقرة» عند البقارة في السودان، التي وصفها ديفيز سنة 1925، قريبة جدًا من ألمونغولا. الحفرة التي فيها حجر واحد لا تُلعب، فلا يُحظر شيء أبدًا. من لا يجد نقلة يمرّر دوره، ولا تنتهي المباراة إلا حين يعجز اللاعبان كلاهما عن اللعب. وما عدا ذلك لا يتغير.
rules-um-el-bagara-before = ليس عند الجنوب إلا أحجار مفردة، فعليه أن يمرّر دوره. ويستطيع الشمال أن يتابع بالحفرة A أو C.
rules-notation-title = كتابة النقلات
rules-notation-text = تُكتب النقلة بحرف حفرتها. الوسطى cl حين توزَّع إلى يسار اللاعب، وهي cr إلى يمينه. وعند الأخذ يُضاف العدد المأخوذ، مثل { "e+4" }.
rules-origin-title = أصل اللعبة
rules-origin-text =
    ألمونغولا لعبة الويتاويت، وهم شعب يتكلم لغة البرتا في إثيوبيا والسودان. تُلعب حول أصوصا وبني شنقول في غرب إثيوبيا، وأكثر لاعبيها من الصغار والشباب. يسمّون اللوح الخشبي tisiya alemungula، ويسمّون حفره ful alemungula.

    أول من وصف اللعبة ريتشارد بانكهرست، سنة 1971. والقواعد هنا تتبع ما ورد في Mancala World.
rules-sheet-title = لوح للعب
rules-sheet-detail = ضع خمس حبات فول أو خرز أو حصى صغيرة في كل حفرة من الحفر العشر. التجويف الطويل على يمينك هو مخزنك.
rules-sheet-label = لوح فارغ فيه صفان من خمس حفر، ومخزن عند كل طرف.
rules-picture = لوح. في حفر الجنوب من a إلى e: { $south }. وفي حفر الشمال من A إلى E: { $north }.

## Your games

games-title = مبارياتك
games-intro = ما لعبته أو استوردته في هذا المتصفح، ومنه ما لعبته عبر الإنترنت.
games-none = لا مباريات بعد
games-none-detail = ستظهر هنا كل مباراة تلعبها أو تستوردها.
games-versus = { $south } ضد { $north }
games-day = { DATETIME($date, dateStyle: "medium", timeZone: "UTC") }

games-month = { DATETIME($date, month: "short", year: "numeric", timeZone: "UTC") }

games-online = عبر الإنترنت
games-online-game = مباراة عبر الإنترنت
games-invitation = دعوتك
standing-your-turn = دورك
standing-their-turn = دور الخصم
standing-waiting = في الانتظار
standing-expired = انتهت مدتها
standing-withdrawn = سُحبت
standing-aborted = أُلغيت
standing-unfinished = لم تكتمل
standing-won = فوز
standing-lost = خسارة
standing-drawn = تعادل
games-more = عرض المزيد
delete = حذف
games-delete-title = هل تحذف هذه المباراة؟
games-delete-message = ستُحذف مباراة «{ $game }» نهائيًا.
import-action = استيراد
import-label = سجلات أو قائمة نقلات أو وضعية أو رابط
import-imported = تم استيراد { part-games-genitive }.
import-known = سبق حفظ { part-games-genitive } هنا.
import-unsaved = تعذّر حفظ { part-games-genitive }، وسيضيع ذلك عند إغلاق الصفحة أو إعادة تحميلها.
games-export-action = تصدير الكل
games-export-working = جارٍ كتابة السجلات…
games-export-scope = تدخل مباريات الإنترنت بعد أن تنتهي بنتيجة.
games-export-several = قُسمت مبارياتك على ملفات عددها { $count }، ليكون كل ملف صغيرًا يمكن استيراده من جديد.
games-export-whole = تنزيل { part-games-genitive }
games-export-part = تنزيل الملف { $number }، المكوّن من { part-games-genitive }
source-rules = القواعد، إن لم يذكرها النص
source-file = فتح ملف
source-empty = الصق شيئًا هنا أولًا، أو افتح ملفًا.
source-too-large = هذا أكبر مما يمكن قراءته دفعة واحدة، وهو { $megabytes } ميغابايت.
source-no-game = ليس في هذا مباراة يمكن قراءتها.
source-faults = تعذّرت قراءة { part-games-genitive }:
source-which =
    { $count ->
        [1] يمكن فتح هذه المباراة:
       *[other] اختر واحدة من { part-games-genitive }:
    }
source-game = { $number }. { $south } – { $north }، { move-count }
games-link-cut = هذا الرابط مقطوع، وقد ضاعت منه الأسماء والملاحظات. اطلبه مرة أخرى.
games-link-newer = الأسماء والملاحظات في هذا الرابط تحتاج إلى إصدار أحدث من ألمونغولا.
games-link-no-moves = ليس في هذا الرابط نقلات. افتحه وصدّر المباراة من هناك.

## Your data

backup-title = بياناتك
backup-intro = مبارياتك وتحليلاتك ومقاعدك على الإنترنت وتقدمك وإعداداتك محفوظة في هذا المتصفح فقط. ملف واحد يجمعها كلها، للاحتياط أو لجهاز آخر.
backup-secret = احتفظ بالملف لنفسك: من يملكه يستطيع اللعب في مبارياتك عبر الإنترنت، واستعمال حسابك في النادي.
backup-persistent = وافق هذا المتصفح على ألا يمحوها من تلقاء نفسه.
backup-fleeting = قد يمحوها هذا المتصفح إذا ضاقت مساحته، ويمحوها Safari بعد سبعة أيام بلا زيارة.
backup-remedies-full = ستضيع آخر تغييراتك عند إغلاق الصفحة أو إعادة تحميلها. احفظ بياناتك في ملف، أو احذف بعض المباريات لتوفير مساحة.
backup-remedies-blocked = سيضيع كل شيء عند إغلاق الصفحة أو إعادة تحميلها، إلا إذا حفظت بياناتك في ملف.
backup-save = حفظ في ملف
backup-restore = استعادة من ملف
backup-too-large = حجم ذلك الملف فوق { $megabytes } ميغابايت، وهذا أكثر مما يحفظه متصفح.
backup-too-many = عدد عناصر ذلك الملف فوق { $count }، وهذا أكثر مما يحفظه متصفح.
backup-foreign = هذا ليس ملف بيانات ألمونغولا، أو هو ناقص. لسجلات المباريات استعمل «استيراد».
backup-newer = ذلك الملف بالصيغة { $version }، من إصدار أحدث من ألمونغولا. استعده بذلك الإصدار.
backup-unchanged = لم يتغير شيء في هذا المتصفح.
backup-empty = ذلك الملف فارغ.
part-items-genitive =
    { $count ->
        [zero] { $count } عنصر
        [one] عنصر واحد
        [two] عنصرين
        [few] { $count } عناصر
        [many] { $count } عنصرًا
       *[other] { $count } عنصر
    }
backup-restored = تمت استعادة { part-items-genitive }.
backup-known = سبق حفظ { part-items-genitive } هنا.
backup-unsaved = تعذّر حفظ { part-items-genitive }، وسيضيع ذلك عند إغلاق الصفحة أو إعادة تحميلها.
backup-different = حيث يختلف الملف عن هذا المتصفح، تبقى بيانات المتصفح: { LIST($kinds) }.
backup-damaged = تعذّرت استعادة { part-items-genitive } بسبب التلف: { LIST($kinds) }.
backup-kind =
    { $kind ->
        [game] المباريات
        [analysis] التحليلات
        [identity] حسابك في النادي
        [seat] مقاعد الإنترنت
        [puzzles] نتائج الألغاز
        [coach] { part-coach-data }
        [trainer] { part-coach-data }
        [lessons] الدروس
        [strategy] الدروس
        [settings] الإعدادات
        [language] الإعدادات
        [setup] الإعدادات
        [online-setup] الإعدادات
        [analysis-board] الإعدادات
       *[other] بيانات أخرى
    }

## Online play

online-title = العب عبر الإنترنت
online-lead = أرسل رابطًا إلى صديق، أو قابل خصمًا في القاعة. لا حاجة إلى تسجيل: يكفيك اسم.
online-clock = { $minutes } د + { $seconds } ث
online-no-clock = بلا ساعة
online-versus = { $south } – { $north }

online-connected = متصل
online-away = غائب
online-you-play = طرفك: { part-side }
lobby-invite = ادعُ صديقًا
lobby-post = انشر في القاعة
lobby-invitations = في انتظار خصم
lobby-no-invitations = لا أحد ينتظر الآن. انشر مباراة فتظهر هنا للجميع.
lobby-playing = تُلعب الآن
lobby-join = انضم
lobby-watch = شاهد
lobby-yours = مباراتك
online-setup-name = اسمك
online-setup-name-missing = اكتب اسمًا يراه خصمك.
online-setup-clock = الساعة
online-setup-no-clock = بدون
online-setup-other-clock = أخرى
online-setup-no-clock-note = خذ من الوقت ما تشاء، ولو أيامًا.
online-setup-clock-note = الدقائق لكل لاعب: { $minutes }، والثواني المضافة مع كل نقلة: { $seconds }.
online-setup-minutes = الدقائق لكل لاعب
online-setup-increment = الثواني المضافة لكل نقلة
online-setup-create-private = أنشئ الدعوة
online-setup-create-public = انشر المباراة
invitation-private = أرسل هذا الرابط إلى صديق. تبدأ المباراة فور أن يأخذ المقعد.
invitation-public = مباراتك في القاعة. ويمكنك أيضًا إرسال رابطها إلى من تشاء.
invitation-link = رابط الدعوة
tool-share = مشاركة
online-withdraw = سحب
invitation-invites = دعوة إلى اللعب من { $name }
invitation-join = خذ المقعد
invitation-newcomer = جديد على اللعبة؟ الدروس تستغرق ثلاث دقائق.
invitation-expired = انتهت مدة هذه الدعوة
invitation-expired-detail = لم يأخذ أحد المقعد في الوقت.
invitation-withdrawn = سُحبت هذه الدعوة
invitation-withdrawn-detail = ألغاها مرسلها قبل أن تبدأ المباراة.
invitation-missing = لا توجد مباراة كهذه
invitation-missing-detail = قد يكون في الرابط خطأ أو نقص، أو يكون لخادم آخر.
invitation-to-lobby = إلى القاعة
online-only-here = لا يفتح هذا الرابط إلا على هذا الحاسوب.
online-only-here-remedy = لينضم غيرك من شبكتك، أوقف التطبيق وشغّله من جديد بالأمر:
online-device-title = الانتقال إلى جهاز آخر
online-device-explanation = افتح هذا الرابط هناك لتلعب من المقعد نفسه. احتفظ به لنفسك: من يملكه يستطيع اللعب مكانك.
online-device-link = الرابط السري لمقعدك
online-device-kept = لهذا المتصفح مقعد في هذه المباراة، وسيبقى له. افتح الرابط في متصفح آخر.
online-device-refused = رابط المقعد هذا لا يصلح لهذه المباراة، فأنت تشاهد فقط.
online-watching =
    { $count ->
        [zero] لا مشاهدين
        [one] مشاهد واحد
        [two] مشاهدان
        [few] { $count } مشاهدين
        [many] { $count } مشاهدًا
       *[other] { $count } مشاهد
    }
online-seats-taken = المقعدان مشغولان، فأنت تشاهد.
online-reconnecting = جارٍ إعادة الاتصال…
online-lost-idle-untimed = لا يمكن الوصول إلى الخادم الآن.
online-lost-idle-timed = الساعة مستمرة، إلا إذا كان الخادم نفسه قد توقف.
online-lost-moved-untimed = ستُرسل نقلتك فور الوصول إلى الخادم.
online-lost-moved-timed = ساعتك مستمرة حتى تصل نقلتك، إلا إذا كان الخادم نفسه قد توقف.
online-paused = الساعتان متوقفتان
online-paused-detail = لا يستطيع الخادم حفظ النقلات الآن. هذا الوقت لا يُحسب على أحد.
online-overtaken = تغيّرت المباراة قبل أن تصل نقلتك، فلم تُلعب.
online-no-rematch = لم يُقبل عرضك بمباراة أخرى.
online-awaited-game = بدأت مباراتك ضد { $name }.
online-awaited-rematch = بدأت مباراتك الجديدة ضد { $name }.
online-awaited-open = إلى المباراة
online-clock-of = ساعة { $name }
online-low-time = بقي لك أقل من عشرين ثانية.
online-began = بدأت المباراة ضد { $name }.
online-took-back = تم التراجع عن النقلة
tool-draw = تعادل
tool-stop = توقف
tool-abort = إلغاء المباراة
online-resign-message = تنتهي المباراة هنا. الفائز: { $winner }.
online-abort-title = هل تلغي المباراة؟
online-abort-message = تُلغى المباراة بلا فائز.
online-offered-draw = عرض تعادل من { $name }.
online-offered-stop = عرض من { $name } بالتوقف هنا، لأن المباراة حُسمت.
online-offered-takeback = طلب من { $name } بالتراجع عن نقلته الأخيرة.
online-offered-rematch = عرض من { $name } بمباراة أخرى، مع تبديل الطرفين.
online-awaiting-draw = عرضتَ التعادل.
online-awaiting-stop = عرضتَ التوقف هنا.
online-awaiting-takeback = طلبتَ التراجع عن نقلتك.
online-awaiting-rematch = عرضتَ مباراة أخرى.
online-declined = جاء الرد من { $name } بالرفض.
online-accept = قبول
online-decline = رفض
online-decided = حُسمت المباراة: عند { $name } أكثر من نصف الأحجار.
online-gone = انقطع اتصال { $name }. إذا استمر الغياب خمس دقائق من دوره، انتهت المباراة.
online-offer-stop = اعرض التوقف
online-to-rematch = إلى المباراة الجديدة
online-lasting-link = رابط هذه المباراة
chat-title = الدردشة
chat-empty = لا يرى هذه الدردشة إلا اللاعبان.
chat-muted-note = رسائل خصمك مخفية.
chat-mute = كتم
chat-unmute = إلغاء الكتم
chat-message = رسالة
chat-placeholder = قل كلمة طيبة
chat-send = إرسال
chat-said = { $name }: { $words }

## The club

nav-club = النادي
club-title = النادي
club-lead = مباريات مصنَّفة وسلّم ترتيب وبطولات بين لاعبي هذا الخادم.
club-join-title = كن لاعبًا
club-join-detail = اختر اسمًا، وهذا كل شيء: لا كلمة مرور. يستطيع كل من هنا أن يرى اسمك وتصنيفك ومبارياتك المنتهية.
club-join = اعتمد هذا الاسم
club-join-elsewhere = هل أنت لاعب أصلًا؟ افتح رابطك الخاص على هذا الجهاز. وإن ضاع فيستطيع المضيف أن يعطيك رابطًا جديدًا.
club-banned = منع المضيف اللاعب { $name }. ما زال بإمكانك تنزيل بياناتك أو حذفها، واللعب ضيفًا.
club-unknown = يحفظ هذا المتصفح اللاعب { $name }، لكن الخادم لا يعرف رمزه السري. ربما تم تغييره: افتح الرابط الخاص الجديد، أو اطلب رابطًا من المضيف.
club-playing-as = تلعب باسم { $name }.
club-rated-needs-name = هذه المباراة مصنَّفة، فتحتاج إلى اسم خاص بك في النادي.
club-name-missing = اكتب اسمًا هنا.
club-profile = الملف الشخصي
club-player = اللاعب
club-rank = المركز
club-rating = التصنيف
club-games = المباريات
club-wins = فوز
club-draws = تعادل
club-losses = خسارة
club-bot = برنامج
club-qr = الرابط في رمز QR
club-rating-value =
    { $provisional ->
        [yes] { $rating }؟
       *[no] { $rating }
    }
club-rating-change = { $rating } ({ NUMBER($change, signDisplay: "always") })
club-new-rating = تصنيفك: { $rating }
club-their-rating = تصنيف الخصم: { $rating }
link-title = الرابط الخاص
link-advice = ينقلك رابطك الخاص إلى جهاز آخر. احتفظ بنسخة منه: فهو طريق عودتك إن حُذفت بيانات هذا المتصفح.
link-explanation = امسح الرمز بالكاميرا أو افتح الرابط على جهاز آخر لتلعب باسمك هناك أيضًا. احتفظ به لنفسك: من يملكه يستطيع اللعب باسمك وحذف حسابك.
link-of = الرابط الخاص للاعب { $name }
link-replace = تغيير الرابط
link-replace-message = يتوقف الرابط القديم فورًا، ولا يعود اسمك يعمل في أجهزتك الأخرى وملفات بياناتك المحفوظة. ويبقى في هذا المتصفح.
link-replaced = هذا رابطك الجديد. لم يعد القديم يعمل.
link-refused = ذلك الرابط الخاص لا يعمل هنا. ربما كان ناقصًا أو تم تغييره.
link-adopted = أنت { $name } في هذا المتصفح.
link-other-title = التبديل إلى { $linked }؟
link-other-message = يحفظ هذا المتصفح اللاعب { $held }، ولا يتسع إلا للاعب واحد. احتفظ بالرابط أدناه قبل التبديل: فهو طريق العودة.
link-keep = البقاء باسم { $held }
link-change = التبديل إلى { $linked }
account-title = حسابك
account-export = تنزيل بياناتك
account-forget = الخروج من هذا المتصفح
account-forget-message = ينسى هذا المتصفح اللاعب { $name }، ويبقى في النادي. احتفظ أولًا بالرابط أدناه: فهو طريق العودة.
account-delete = حذف حسابك
account-delete-message = يُمحى الاسم { $name } وتصنيفاتك ورسائلك نهائيًا. وتتخلى عن مبارياتك الجارية، وتنتهي البطولات التي تنظّمها. ويحتفظ خصومك بمبارياتهم من دون اسمك.
account-deleted = حُذف حساب { $name }.
ladder-title = سلّم الترتيب
ladder-empty = لم يستقر تصنيف أحد بعد.
ladder-note = يستقر التصنيف بعد نحو اثنتي عشرة مباراة مصنَّفة، فيظهر هنا.
profile-since = لاعب منذ { DATETIME($date, dateStyle: "medium") }
profile-banned = ممنوع
profile-provisional = تعني علامة الاستفهام أن التصنيف لم يستقر: يحتاج إلى مزيد من المباريات المصنَّفة.
profile-ratings = التصنيف عبر الزمن
profile-rating-point = التصنيف { $rating }
profile-no-ratings = لا مباريات مصنَّفة بعد.
profile-no-games = لا مباريات منتهية بعد.
profile-losses = الأحجار المضيَّعة في كل مباراة
profile-loss =
    { $exact ->
        [yes] { part-stones }
       *[no] { part-stones } تقريبًا
    }
profile-mean-loss = متوسط آخر المباريات، وعددها { $count }: { NUMBER($mean, maximumFractionDigits: 1) }. والأقل أفضل.
profile-estimates = الأعمدة الباهتة تقديرات.
profile-reviewing = مباريات قيد المراجعة: { $count }.
profile-records = تنزيل الكل
computer-title = الحاسوب
computer-lead = كل المستويات جاهزة دائمًا. ومع كل منها تصنيفه في { part-rules }.
computer-level = المستوى { $level }
computer-rating = تصنيفه في { part-rules } هو { $rating }.
terms-rating = التصنيف
terms-rated-yes = مصنَّفة
terms-rated-no = ودية
start-title = البداية
start-from-usual = الوضعية المعتادة
start-from-set = وضعية محددة
start-is-set = وضعية محددة
start-line = نقلات الافتتاحية، أو وضعية
start-why = مع أفضل لعب يفوز الجنوب من الوضعية المعتادة، وتنتهي الافتتاحية المتكافئة بالتعادل.
start-even = اختر افتتاحية متكافئة
start-missing = اكتب نقلات افتتاحية واحدة، أو وضعية.
start-to-move = صاحب النقلة الأولى من هنا: { part-side }.
challenge-title = تحدَّ لاعبًا
challenge-action = تحدَّ
challenge-player = تحدَّ { $name }
challenge-whom = اسم اللاعب
challenge-send = أرسل التحدي
challenge-waiting = في انتظار { $name }
challenge-sent = يظهر تحديك لخصمك حين يفتح هذا الموقع. وتبدأ المباراة عند قبوله.
challenge-list = تحديات موجهة إليك
challenge-from = تحدٍّ من { $name }
challenge-answer = الرد
challenge-for = هذا التحدي موجه إلى { $name }
challenge-for-detail = إن كنت أنت فافتح أولًا رابطك الخاص في هذا المتصفح.
invitation-declined = رُفض هذا التحدي
invitation-declined-detail = لم تُلعب مباراة، ولم يتغير أي تصنيف.
standing-declined = رُفضت

## The club’s tournaments

tournament-list = البطولات
tournament-none = لا بطولات بعد. يستطيع أي لاعب أن ينشئ بطولة.
tournament-new = بطولة جديدة
tournament-create = أنشئ البطولة
tournament-name = اسم البطولة
tournament-systems = النظام
tournament-system-round-robin = دوري كامل
tournament-system-swiss = سويسري
tournament-about-round-robin = يلتقي كل لاعب بجميع الآخرين. حتى 64 لاعبًا.
tournament-about-swiss = يلتقي في كل جولة المتقاربون في النقاط. حتى 256 لاعبًا.
tournament-rounds = الجولات
tournament-round-count = الجولات: { $count }
tournament-pairing = في كل مواجهة
tournament-games-1 = مباراة واحدة
tournament-games-2 = مباراة من كل طرف
tournament-two-games = مباراتان لكل مواجهة
tournament-boards = اللعب على
tournament-on-devices = الأجهزة
tournament-on-wooden = ألواح خشبية
tournament-wooden-note = تُدخل أنت كل النتائج، ولا يحتاج أحد إلى جهاز. وهذه المباريات غير مصنَّفة.
tournament-paces = تبدأ الجولة التالية
tournament-pace-automatic = تلقائيًا
tournament-pace-manual = حين أقرر
tournament-visibility = من يجدها
tournament-seen-public = كل من هنا
tournament-seen-private = من معه الرابط
tournament-status-open = التسجيل مفتوح
tournament-status-playing = جارية
tournament-status-finished = انتهت
tournament-progress = الجولة { $round } من { $rounds }
tournament-entrants = اللاعبون: { $count }
tournament-organiser = المنظّم: { $name }
tournament-players = اللاعبون
tournament-no-entrants = لم ينضم أحد بعد.
tournament-invite = ادعُ اللاعبين
tournament-link = رابط الانضمام
tournament-join = انضم إلى البطولة
tournament-may-join = يمكنك المشاركة باسم { $name }.
tournament-needs-name = تحتاج للمشاركة إلى اسم خاص بك في النادي. ولا كلمة مرور.
tournament-entered = أنت مشارك. أبقِ أي صفحة من هذا الموقع مفتوحة، فتُنقل إلى كل مباراة عند بدئها.
tournament-entered-wooden = أنت مشارك. يظهر لوحك وخصمك هنا عند بدء كل جولة.
tournament-leave = مغادرة
tournament-withdraw = انسحاب
tournament-withdraw-message = تبقى لك نقاطك، وتخسر مبارياتك التي لا نتيجة لها بعد، ولا تُدرج في مواجهات أخرى. ولا يعيدك إلا المنظّم.
tournament-withdrawn = (منسحب)
tournament-you-withdrew = خرجت من هذه البطولة. ويستطيع منظّمها أن يعيدك.
tournament-wait = ليست لك مباراة الآن.
tournament-your-bye = أنت في راحة هذه الجولة.
tournament-your-board = طرفك { part-side } ضد { $name }، على اللوح الخشبي { $board }. أخبر المنظّم بالنتيجة.
tournament-game-begun = الجولة { $round }: بدأت مباراتك ضد { $name }.
tournament-round-link = البطولة، الجولة { $round }
tournament-back = إلى البطولة
tournament-winners = المركز الأول: { LIST($names) }
tournament-standings = الترتيب
tournament-ties-round-robin = الفوز نقطة والتعادل نصف نقطة. يُفصل بين المتساوين بمعيار SB (سونبورن–برغر: نقاط من هزمتهم ونصف نقاط من تعادلت معهم)، ثم بعدد مرات الفوز.
tournament-ties-swiss = الفوز نقطة والتعادل نصف نقطة. يُفصل بين المتساوين بمعيار Bh (بوخهولتز: نقاط خصومك)، ثم SB (سونبورن–برغر: نقاط من هزمتهم ونصف نقاط من تعادلت معهم)، ثم بعدد مرات الفوز.
tournament-print = طباعة
tournament-file-standings = الترتيب (CSV)
tournament-file-crosstable = جدول المواجهات (CSV)
tournament-file-record = سجلات المباريات
figure-points-short = نقاط
figure-points-long = النقاط
figure-buchholz-short = Bh
figure-buchholz-long = بوخهولتز
figure-berger-short = SB
figure-berger-long = سونبورن–برغر
figure-wins-short = فوز
figure-wins-long = { club-wins }
round-title = الجولة { $round }
round-board = اللوح
round-replay = عرض
round-forfeit = نتيجة اعتبارية
round-wooden = على لوح خشبي
round-bye =
    { $points ->
        [0] في راحة هذه الجولة: { $name }
       *[other] في راحة هذه الجولة: { $name }، والنقاط الممنوحة: { $points }
    }
cross-title = جدول المواجهات
cross-against =
    { $side ->
        [south] { $row } ج
       *[north] { $row } ش
    }
cross-forfeit = { $points }ع
cross-bye = راحة
cross-key-round-robin = كل عمود للخصم الذي في الصف ذي الرقم نفسه. ع علامة النتيجة الاعتبارية، و* علامة مباراة بلا نتيجة.
cross-key-swiss = كل عمود جولة. وتحت النقاط رقم صف الخصم وطرف اللاعب، ج أو ش. ع علامة النتيجة الاعتبارية، و* علامة مباراة بلا نتيجة.
projector-open = شاشة العرض
projector-join = امسح الرمز بالكاميرا لتنضم
organiser-title = أنت المنظّم
organiser-ready = ابدأ حين ينضم الجميع.
organiser-playing = القلم بجانب المباراة لإدخال نتيجتها أو تصحيحها.
organiser-between = اكتملت النتائج. والجولة التالية في انتظارك.
organiser-start = ابدأ البطولة
organiser-start-message = تبدأ الجولة الأولى فورًا، وعدد اللاعبين { $count }. وبعدها أنت وحدك من يستطيع إضافة لاعبين.
organiser-begin = ابدأ الجولة { $round }
organiser-finish = إنهاء مبكر
organiser-finish-message = تنتهي البطولة نهائيًا على حالها. ولا تُحسب المباريات التي لا نتيجة لها لأحد.
organiser-add = إضافة لاعبين
organiser-add-action = إضافة
organiser-latecomer = يُدرج المتأخر من الجولة التالية، بلا نقاط عما سبق.
organiser-kinds = من
organiser-kind-player = لاعب في النادي
organiser-kind-guest = شخص بلا جهاز
organiser-guest-note = تُلعب مبارياته على لوح خشبي، وتُدخل أنت النتائج.
organiser-name = الاسم
organiser-added = تمت إضافة { $name }.
organiser-known = الاسم { $name } في البطولة أصلًا.
organiser-withdraw = سحب { $name }
organiser-withdraw-action = سحب
organiser-withdraw-message =
    { $begun ->
        [yes] تبقى نقاط { $name }، وتُحسب المباريات التي لا نتيجة لها خسارة، ولا مواجهات بعد ذلك.
       *[no] يُرفع اسم { $name } من القائمة.
    }
organiser-restore = إعادة { $name }
ruling-enter = إدخال النتيجة
ruling-correct = تصحيح النتيجة
ruling-running = هذه المباراة جارية. وإدخال نتيجة يلغيها.
ruling-ways = المباراة
ruling-way-played = لُعبت
ruling-way-forfeit = نتيجتها اعتبارية
ruling-won = الفائز: { $name } ({ part-side })
ruling-neither = خسارة للطرفين
ruling-note = لا تتغير الجولات التي حُددت مواجهاتها، ولا التصنيفات.

## Study

study-link-leaves-out = في الرابط نقلات هذا المسار فقط. الأسماء والنتيجة والتفريعات والتعليقات أطول من أن يحملها رابط: أرسل السجل لأجلها.
study-withheld = مباراتك ما زالت جارية
study-withheld-detail = هذه الوضعية من مباراة لك عبر الإنترنت. تظهر قيمها بعد أن تنتهي.
value-draw = تعادل مع أفضل لعب
value-level = تكافؤ تقريبًا
value-wins = يفوز { part-side } بفارق { $stones }
value-ahead = يتقدم { part-side } بنحو { $stones }
value-move =
    { $exact ->
        [yes] { $value }، وهذا مؤكد.
       *[no] { $value }، وهذا تقدير.
    }
value-best = من أفضل النقلات.
value-proven = مؤكد
value-estimate = تقدير
hub-title = الدراسة
hub-lead = اللعبة محلولة، فهنا تعرف حقيقة كل نقلة وتتدرب على إيجادها.
hub-analysis-title = لوح التحليل
hub-analysis-summary = اعرف قيمة كل نقلة، وجرّب المسارات، ودوّن ملاحظاتك.
hub-review-title = راجع مباراة
hub-review-summary = اعرف أين انقلبت، وأعد المحاولة في أخطائك.
hub-puzzles-title = الألغاز
hub-puzzles-summary = وضعيات مؤكدة من مباريات، على قدر مستواك.
hub-openings-title = الافتتاحيات
hub-openings-summary = القيمة الدقيقة للنقلات الأولى.
hub-strategy-title = الاستراتيجية
hub-strategy-summary = ما يقوله الحل عن اللعب الجيد.
hub-tables-title = الجداول
hub-tables-summary = إلى أي حد تكون الأجوبة دقيقة، وكيف تذهب أبعد.
hub-saved = تحليلاتك
hub-remove = حذف { $name }
hub-removal-title = هل تحذف هذا التحليل؟
hub-removal-message = تفريعاته وتعليقاته ليست محفوظة في أي مكان آخر.
openings-title = الافتتاحيات
openings-column-move = النقلة
openings-column-value = مع أفضل لعب
openings-column-cost = الكلفة
openings-best = الأفضل
openings-beyond = ينتهي الكتاب هنا
openings-beyond-detail = يتابع لوح التحليل من هذه الوضعية، بالتقديرات.
openings-partly = في الكتاب بعض هذه النقلات فقط.

## The analysis board

analysis-title = التحليل
analysis-values = القيم
analysis-rules = القواعد؛ اختيار غيرها يبدأ لوحًا جديدًا
analysis-moves = النقلات والتفريعات
analysis-variation = تفريعة
analysis-no-moves = العب عن أي طرف. تُظهر كل حفرة كيف تنتهي نقلتها لصاحب الدور: { "+4" } فوز بفارق أربعة أحجار. والنجمة علامة الأفضل.
analysis-hidden = القيم مخفية
analysis-hidden-detail = احسبها بنفسك، ثم أظهرها لتتحقق.
analysis-not-saved-here = تعليقات هذا الرابط وتفريعاته في متصفح آخر.
analysis-deleted-elsewhere = حُذفت ملاحظات هذا التحليل في علامة تبويب أخرى.
analysis-behind = آخر تعليقاتك محفوظة في هذا المتصفح، لكنها ليست بعدُ في هذا السجل أو الرابط. شارك من جديد حين يرد الخادم.
analysis-bad-link = هذا الرابط يحتاج إلى إصلاح
analysis-set-up = ترتيب
analysis-import-title = استيراد للتحليل
analysis-import-label = سجل أو وضعية أو رابط
verdict-thinking = جارٍ التفكير…
verdict-preparing = الجواب الأول ينتظر جداول النهايات.
verdict-best-line = أفضل مسار
verdict-split = مع أفضل لعب، تنقسم أحجار اللوح بالتساوي.
verdict-gains = ينال { part-side } من الأحجار الباقية أكثر من خصمه بفارق { $stones }.
verdict-capture-in =
    { $moves ->
        [1] يأخذ { part-side } { part-stones-accusative } فورًا.
       *[other] الأخذ التالي بعد { part-moves-genitive }: يأخذ { part-side } { part-stones-accusative }.
    }
verdict-ends-in = تنتهي المباراة بعد { part-moves-genitive }.
verdict-guess = بالنظر إلى عمق { part-moves-genitive }، يعطي البحث { part-side } تفوقًا في الأحجار قدره { NUMBER($lead, minimumFractionDigits: 1, maximumFractionDigits: 1) }. هذا غير مؤكد.
verdict-reach =
    { $stones ->
        [50] دقيق في كل وضعية
       *[other] دقيق حتى { part-stones-genitive }
    }
notes-comment-on = تعليق على { $move }
notes-comment-on-start = تعليق على البداية
notes-mark = ضع علامة لهذه النقلة
notes-mark-none = بلا علامة
notes-mark-brilliant = { $sign } رائعة
notes-mark-good = { $sign } جيدة
notes-mark-interesting = { $sign } لافتة
notes-mark-doubtful = { $sign } مشكوك فيها
notes-mark-mistake = { $sign } خطأ
notes-mark-blunder = { $sign } خطأ فادح
notes-promote = اجعله الرئيسي
notes-remove = حذف من هنا
notes-removal-title = هل تحذف من هنا؟
notes-removal-message = تُحذف هذه النقلة مع كل ما بعدها من نقلات وتعليقات.
editor-title = رتّب وضعية
editor-tap = اختيار حفرة على اللوح
editor-taps-add = يضيف حجرًا
editor-taps-remove = يُخرج حجرًا
editor-hole = الأحجار في { $hole }
editor-store = مخزن { part-side }
editor-opening = البداية
editor-clear = إفراغ
editor-share-out = الباقي للمخزنين
editor-turn = صاحب الدور
editor-bar = الحفرة المحظورة
editor-no-bar = لا شيء
editor-position = الوضعية
editor-sound = هذه الوضعية ممكنة.
editor-finished = هذه الوضعية ممكنة، والمباراة فيها منتهية.
editor-on-board = على اللوح { part-stones }
editor-play = العب من هنا

## Review

review-title = المراجعة
review-chooser-title = راجع مباراة
review-record-label = سجل مباراة
review-nothing = لا شيء للمراجعة
review-no-moves = ليس في هذه المباراة نقلات.
review-position-only = هذه وضعية. المراجعة تحتاج إلى نقلات؛ أما الوضعيات فيقبلها لوح التحليل.
review-not-here = تلك المباراة ليست محفوظة في هذا المتصفح. شارك المراجعة بزر «مشاركة» فيها.
review-in-progress = هذه المباراة ما زالت جارية. تُفتح مراجعتها بعد أن تنتهي.
review-working = جارٍ تقييم كل نقلة…
review-accuracy = الدقة
review-lost = الأحجار المضيَّعة
review-next = { $faults } ({ $name }): { $count }. انتقل إلى التالي.
review-count-inaccuracy = الهفوات
review-count-mistake = الأخطاء
review-count-blunder = الأخطاء الفادحة
review-sound-forced = النقلة { $move } إجبارية
review-sound-best = النقلة { $move } من أفضل النقلات
review-sound-fine = النقلة { $move } جيدة
review-change = قبلها: { $before }. بعدها: { $after }.
review-start = في البداية
review-start-detail =
    { $mistakes ->
        [0] مع أفضل لعب: { $standing }. لم تجد المراجعة خطأ في هذه المباراة.
       *[other] مع أفضل لعب: { $standing }. اختر علامة على الرسم لترى أين كان الخطأ.
    }
review-next-mistake = الخطأ التالي
review-show-better = أرني الأفضل
review-see-line = شاهد المسار
drill-own =
    { $count ->
        [1] أعد المحاولة في خطئك
       *[other] أعد المحاولة في أخطائك ({ $count })
    }
drill-side = تدرّب على أخطاء { part-side }
chart-title = الفارق على مدى المباراة
chart-start = البداية
chart-lead = { part-side } { $margin }

chart-point = { $move } · { $standing }

drill-place = { $number } من { $count }
drill-ask = ابحث عن نقلة أفضل
drill-ask-detail =
    { $exact ->
        [yes] لُعبت في المباراة { $move }. تُقبل أي نقلة تساوي الأفضل.
       *[no] لُعبت في المباراة { $move }. تُقبل أي نقلة تساوي الأفضل بحسب تقدير البحث.
    }
drill-right = نعم، { $move }!
drill-right-detail =
    { $others ->
        [0] { $value }. لا نقلة أخرى تساويها.
       *[other] { $value }. ومثلها في الجودة: { LIST($others) }.
    }
drill-wrong-same = النقلة { $move } هي التي لُعبت
drill-wrong-better = النقلة { $move } أحسن، لكنها ليست الأفضل
drill-wrong-worse = النقلة { $move } ليست أحسن
drill-wrong-detail = بعدها: { $value }. جرّب غيرها.
drill-answer = الأفضل { LIST($options, type: "disjunction") }
drill-answer-detail =
    { $line ->
        [none] { $value }. تُظهر كل حفرة قيمة نقلتها.
       *[other] { $value } بعد { $line }. تُظهر كل حفرة قيمة نقلتها.
    }
drill-skip = تخطَّ
drill-finish = إنهاء
drill-leave = توقف
drill-done = كان ذلك آخرها
drill-tally = صحّحت { $found } من { $count } في المحاولة الأولى.
drill-again = تدرّب على الباقي من جديد
drill-back = العودة إلى المراجعة

## What a review says of a move

remark-clock = الوقت الباقي على الساعة
remark-doubtful = النقلة { $move } مشكوك فيها
remark-inaccuracy = النقلة { $move } هفوة
remark-mistake = النقلة { $move } خطأ
remark-blunder = النقلة { $move } خطأ فادح
fault-allows-capture = هذه النقلة تترك { part-opponent } يأخذ { part-stones-accusative } بالنقلة { $with }.
fault-misses-capture = هذه النقلة تفوّت أخذ { part-stones-genitive } بالنقلة { $with }.
fault-allows-ending = هذه النقلة تترك المباراة تنتهي، فيجمع { part-opponent } { part-stones-accusative }.
fault-misses-ending = هذه النقلة تفوّت إنهاء المباراة وجمع { part-stones-genitive }.
fault-repetition = هذه النقلة تترك المباراة تنتهي بالتكرار، فتُقسم الأحجار.
fault-misses-repetition = هذه النقلة تفوّت تكرارًا تُقسم به الأحجار.
fault-spends-hole = هذه النقلة تستعمل الحفرة { $hole } قبل أوانها: لو بقيت لأخذت { part-stones-accusative } بالنقلة { $with }.
fault-overfills-hole = هذه النقلة تترك الحفرة { $hole } تكبر إلى { $held }، وهذا أكثر مما يلزم لأخذ { part-stones-genitive } كان أخذها ممكنًا.
fault-feeds-hole = هذه النقلة تترك حفرة { part-opponent } { $hole } تكبر إلى { $held } وتأخذ { part-stones-accusative }.
fault-allows-bar = هذه النقلة تترك { part-opponent } يحظر الحفرة { $hole } بالنقلة { $with }.
fault-misses-bar = هذه النقلة تفوّت حظر الحفرة { $hole } بالنقلة { $with }.
fault-allows-starving =
    { $choices ->
        [1] هذه النقلة تترك { part-side } بحفرة واحدة فقط يلعبها.
        [2] هذه النقلة تترك { part-side } بحفرتين فقط يلعبهما.
       *[other] هذه النقلة تترك { part-side } بلا حفرة يلعبها.
    }
fault-misses-starving =
    { $choices ->
        [1] هذه النقلة تفوّت ترك { part-opponent } بحفرة واحدة فقط يلعبها.
        [2] هذه النقلة تفوّت ترك { part-opponent } بحفرتين فقط يلعبهما.
       *[other] هذه النقلة تفوّت ترك { part-opponent } بلا حفرة يلعبها.
    }
fault-long-term =
    { $with ->
        [none] هذه النقلة تنهي المباراة وكان يمكن كسب المزيد.
       *[other] هذه النقلة تضيّع أحجارًا فيما بعد، حين يرد { part-opponent } بالنقلة { $with }.
    }
remark-line = المسار هو { $line }.
remark-far-off = يحدث ذلك في النقلة { $turns } بدءًا من هنا.
remark-doubt = قد لا تضيّع النقلة شيئًا، لكنها قد تغيّر النتيجة.
remark-cost =
    { $exact ->
        [yes] تضيّع النقلة { part-stones-accusative }.
       *[no] تضيّع النقلة نحو { part-stones-genitive }.
    }
remark-turning =
    { $exact ->
        [yes] تحوّل { part-before } إلى { part-after }.
       *[no] يبدو أنها تحوّل { part-before } إلى { part-after }.
    }
part-before =
    { $before ->
        [win] الفوز
        [draw] التعادل
       *[loss] الخسارة
    }
part-after =
    { $after ->
        [win] فوز
        [draw] تعادل
       *[loss] خسارة
    }
remark-maybe-better = ربما كان الأفضل { LIST($options, type: "disjunction") }.
remark-better = كان الأفضل { LIST($options, type: "disjunction") }.
remark-no-choice = لم يكن أمام { part-side } أي اختيار.
remark-summary =
    { $exact ->
        [yes] لعب { part-side } بدقة { percent }، وضيّع { part-stones-accusative }. { part-faults }.
       *[no] لعب { part-side } بدقة تقارب { percent }، وضيّع نحو { part-stones-genitive }. { part-faults }.
    }
part-faults = الهفوات: { $inaccuracies }، والأخطاء: { $mistakes }، والأخطاء الفادحة: { $blunders }

## Puzzles

puzzles-title = الألغاز
puzzles-none = لا توجد ألغاز كهذه
puzzles-none-detail = لا يوجد لغز بذلك الموضوع وتلك الصعوبة.
puzzles-ask = ابحث عن أفضل نقلة
puzzles-goal =
    { $result ->
        [win] أنت الجنوب. مع أفضل لعب تفوز بفارق { $stones }.
        [draw] أنت الجنوب. مع أفضل لعب تتعادل.
       *[loss] أنت الجنوب. مع أفضل لعب تخسر بفارق { $stones } فقط.
    }
puzzles-solved-before = سبق أن حللت هذا اللغز، وتلك النتيجة باقية.
puzzles-missed-before = أخطأت في هذا اللغز من قبل، فهذه المحاولة للتدريب.
puzzles-reveal = أظهر الحل
puzzles-go-on = تابع: ابحث عن أفضل نقلة بعد رد الشمال.
puzzles-wrong = هناك أفضل من { $move }
puzzles-refutation =
    { $reply ->
        [none] بهذا { part-lesser }.
       *[other] يرد الشمال بالنقلة { $reply }، وعندها { part-lesser }.
    }
part-lesser =
    { $result ->
        [win] تفوز بفارق { $stones } فقط
        [draw] تتعادل فقط
       *[loss] تخسر بفارق { $stones }
    }
puzzles-still =
    { $result ->
        [win] يمكنك الفوز بفارق { $stones }: حاول مرة أخرى.
        [draw] يمكنك التعادل: حاول مرة أخرى.
       *[loss] يمكنك الصمود والخسارة بفارق { $stones }: حاول مرة أخرى.
    }
puzzles-success = تم الحل!
puzzles-late-success = تم الحل أخيرًا
puzzles-showing = إليك الحل
puzzles-shown = كان ذلك هو الحل
puzzles-outcome =
    { $result ->
        [win] بعد { $line } تفوز بفارق { $stones } مع أفضل لعب.
        [draw] بعد { $line } تتعادل مع أفضل لعب.
       *[loss] بعد { $line } تخسر بفارق { $stones } مع أفضل لعب.
    }
puzzles-rated = تصنيفه { $rating }
puzzles-next = اللغز التالي
puzzles-again = من جديد
puzzles-rating = تصنيفك
puzzles-solved = المحلولة
puzzles-out-of = من { $count }
puzzles-streak = على التوالي
puzzles-latest = آخر ألغازك
puzzles-was-solved = محلول؛ شاهده من جديد
puzzles-was-missed = لم يُحل؛ جرّبه من جديد
puzzles-theme = الموضوع
puzzles-any-theme = أي موضوع
puzzles-difficulty = الصعوبة
puzzles-own-level = مستواي
puzzles-counted = { $name } ({ $count })

puzzles-difficulties-easy = سهل
puzzles-difficulties-medium = متوسط
puzzles-difficulties-hard = صعب
puzzles-themes-capture-run = أخذ متتالٍ
puzzles-themes-long-lap = دورة طويلة
puzzles-themes-sacrifice = تضحية
puzzles-themes-barred-stone = حجر محظور
puzzles-themes-starving = تجويع
puzzles-hints-capture-run = ابحث عن طريقة لأخذ عدة حفر دفعة واحدة.
puzzles-hints-long-lap = الحفرة الكبيرة تدور أحجارها حول اللوح كله.
puzzles-hints-sacrifice = قد ينفعك أن تترك الشمال يأخذ أولًا.
puzzles-hints-barred-stone = الحجر الوحيد الذي يُلعب إلى حفرة فارغة لا يجوز أن يرجع مباشرة.
puzzles-hints-starving = هل تستطيع أن تترك الشمال بلا نقلة؟

## Coach

coach-title = المدرّب
coach-lead = أكثر ما تخطئ فيه، وأخطاؤك أنت لتتدرب عليها.
coach-open = اذهب إلى مدرّبك
coach-back = العودة إلى المدرّب
coach-due = لليوم: { $count }
coach-empty = لم تُراجَع أي مباراة بعد
coach-empty-detail = العب مباراة وراجعها. عندها يريك مدرّبك أين تضيّع الأحجار، ويعيد عليك أخطاءك حتى تصحّحها.
coach-unseen = بقيت مراجعة { part-games-genitive } من مبارياتك.
coach-review-all = راجع الآن
coach-reviewing = جارٍ مراجعة المباراة { $number } من { $count }…
coach-which-side = بأي طرف لعبت؟
coach-neither = لم ألعب
coach-game-kept = حُفظت نقلاتك في هذه المباراة.
coach-game-unasked = لا يتذكر مدرّبك إلا نقلاتك أنت.
coach-game-left-out = لا يحسب مدرّبك هذه المباراة: فهو يحتفظ بأحدث المباريات الموجودة في هذا المتصفح فقط.
coach-summary = أين تضيع أحجارك
coach-games = المباريات
coach-loss-each = المضيَّع في المباراة
coach-estimated = الأرقام التي معها ≈ مبنية على تقديرات.
coach-phases = الأحجار المضيَّعة بحسب المرحلة
coach-phase-opening = الافتتاحية (أكثر من 40 حجرًا)
coach-phase-middle = الوسط
coach-phase-ending = النهاية (24 أو أقل)
coach-kinds = الأحجار المضيَّعة بحسب نوع الخطأ
coach-kind-allows-capture = السماح بالأخذ
coach-kind-misses-capture = تفويت الأخذ
coach-kind-allows-ending = ترك المباراة تنتهي
coach-kind-misses-ending = تفويت إنهاء المباراة
coach-kind-repetition = السماح بالتكرار
coach-kind-misses-repetition = تفويت التكرار
coach-kind-spends-hole = توزيع حفرة قبل أوانها
coach-kind-overfills-hole = الإفراط في ملء حفرة
coach-kind-feeds-hole = تغذية حفرة كبيرة
coach-kind-allows-bar = السماح بالحظر
coach-kind-misses-bar = تفويت الحظر
coach-kind-allows-starving = نفاد النقلات
coach-kind-misses-starving = تفويت تجويع الخصم
coach-kind-long-term = خسارة أحجار فيما بعد
coach-loss-trend = الأحجار المضيَّعة في المباراة، بدءًا بالأقدم
coach-accuracy-trend = الدقة، بدءًا بالأقدم
coach-period =
    { $count ->
        [1] المباراة { $first }
       *[other] المباريات من { $first } إلى { $last }
    }
coach-openings = نقلات الافتتاحية الأعلى كلفة
coach-opening-move =
    { $line ->
        [none] النقلة { $move }
       *[other] النقلة { $move }، بعد { $line }
    }
coach-opening-cost =
    { $exact ->
        [yes] ضيّعت { part-stones-accusative } في { part-games-genitive }.
       *[no] ضيّعت نحو { part-stones-genitive } في { part-games-genitive }.
    }
coach-theme = لأخطائك الأعلى كلفة: { $theme }
coach-drills = أخطاؤك
coach-drills-summary = ابحث عما فاتك في مبارياتك.
coach-no-drills = ليس في مبارياتك خطأ واضح تتدرب عليه.
coach-next-due = انتهى تدريب اليوم. يعود التالي في { part-coach-day }.
coach-comes-back = تعود هذه الوضعية في { part-coach-day }.
coach-none-due = لا خطأ ينتظر التدريب اليوم.
coach-more = تابع: بقي { $count }
coach-damaged = تلف ما حفظه المدرّب عن إحدى المباريات؛ راجع تلك المباراة من جديد. { $cause }
part-coach-day = { DATETIME($time, day: "numeric", month: "long") }
part-coach-data = ملاحظات المدرّب
part-coach-not-kept = ستضيع ملاحظات المدرّب الجديدة عند إغلاق الصفحة أو إعادة تحميلها.
trainer-title = تدريب الافتتاحية
trainer-summary = تعلّم أفضل النقلات أمام الردود التي يُرجَّح أن تواجهها.
trainer-known = وضعيات تعلّمتها
trainer-due = لليوم
trainer-goal = مع أفضل لعب: { $value }. حافظ على ذلك.
trainer-reply =
    { $chance ->
        [0] لعب { part-side } { $move }، وهذا نادر.
       *[other] لعب { part-side } { $move }، كما تفعل المستويات من 1 إلى 5 في { percent } من المرات.
    }
trainer-unknown = لا يعرف الكتاب النقلة { $move }
trainer-unknown-detail = قد تساوي الأفضل، فلا تُحسب عليك. ابحث عن نقلة الكتاب.
trainer-answer = العب { LIST($options, type: "disjunction") }
trainer-done = ينتهي هذا المسار هنا
trainer-tally = وجدت { $found } من { $count } في المحاولة الأولى.
trainer-standing = مع أفضل لعب: { $value }.
trainer-next = المسار التالي
reason-show = أرني السبب
reason-title = عيب النقلة { $move }
reason-watch = راقب { LIST($holes) }.
reason-line-played = الخطأ
reason-line-better = الأفضل
reason-estimated = هذا السبب مبني على تقدير.
review-estimated = العلامة ≈ تعني تقديرًا. النقلات المقدَّرة: { $estimated } من { $count }.
drill-estimated = هذا تقدير وليس مؤكدًا.
drill-unsure = النقلة { $move } تبدو أضعف
drill-unsure-detail = بعدها: { $value }. ليس مؤكدًا أنها أسوأ، فلا تُحسب عليك. جرّب غيرها.
drill-uncounted = ما لم يُحسب لأنه غير مؤكد: { $count }.
puzzles-lesser = النقلة { $move } تفوز أيضًا
puzzles-lesser-detail = تفوز بفارق { $stones }، لكن يمكنك الفوز بفارق { $best }. لن ينقص تصنيفك: حاول مرة أخرى.

## Strategy

strategy-title = الاستراتيجية
strategy-lead = كل درس مبني على إحصاء أُجري بالحل، وينتهي بوضعيات تجرّبها.
strategy-done = تم
strategy-sample = من أصل { $count }
strategy-basis = من حالات عددها { $count } في مباريات { part-rules } لعبها الحاسوب، وحكم فيها الحل. هذا هو الغالب، وليس قاعدة.
strategy-ask = جرّب
strategy-next-position = الوضعية التالية
strategy-to-puzzles = إلى الألغاز
topic-capture-title = ليس كل أخذ صوابًا
topic-capture-summary = أكثر من ثلث حالات الأخذ الصغير خطأ.
topic-capture-advice = الأخذ صواب في العادة، لكن الأخذ الصغير خطأ في أكثر من ثلث المرات، وحتى الكبير قد يكون خطأ. قبل أن تأخذ، انظر ماذا يعطي التوزيع لخصمك، وكيف يترك صفك.
topic-capture-measure = نسبة المرات التي يكون فيها أكبر أخذ من أفضل النقلات
topic-capture-label = يأخذ { $label }
topic-capture-task = يمكنك هنا أخذ حجرين. فهل هذا طريق الفوز؟
topic-safety-title = لا تترك ما يؤخذ
topic-safety-summary = قبل أن توزّع، احسب ما يستطيع الرد أن يأخذه.
topic-safety-advice = حفرتك التي فيها حجر أو ثلاثة تسقط بحجر واحد زائد. قبل نقلة لا تأخذ شيئًا، انظر كيف تترك صفك، واحسب أين تنتهي كل حفرة من حفر خصمك.
topic-safety-measure = نسبة المرات التي تكون فيها النقلة التي لا تأخذ هي الأفضل، بحسب ما تسمح به
topic-safety-label =
    { $size ->
        [0] لا شيء
       *[other] أخذ { $label }
    }
topic-safety-task = ابحث عن النقلة التي لا تترك للشمال ما يأخذه.
topic-mobility-title = حافظ على خياراتك
topic-mobility-summary = من عنده حفر أكثر يلعبها ينال في الغالب أحجارًا أكثر.
topic-mobility-advice = إذا كانت عندك عدة حفر تختار منها، أمكنك أن تنتظر وتختار وقتك. أما بحفرة أو اثنتين فعليك أن تلعب الموجود مهما كلّفك.
topic-mobility-measure = نسبة المرات التي ينال فيها صاحب الدور أكثر الأحجار الباقية، بحسب تفوقه في الحفر التي يمكن لعبها
topic-mobility-label =
    { $size ->
        [-2] { $label } أو أقل
        [2] { $label } أو أكثر
       *[other] { $label }
    }
topic-mobility-task = ابحث عن النقلة التي تترك لك أكبر عدد من الحفر للعب، وللشمال أقل عدد.
topic-big-hole-title = ابنِ حفرة كبيرة
topic-big-hole-summary = عشرة أحجار أو أكثر في حفرة واحدة تهديد جاهز، وهي تنفع في العادة.
topic-big-hole-advice = الحفرة الكبيرة لا تؤخذ، وتُحسب لك إذا انتهت المباراة، وحين توزّعها تدور حول اللوح كله فتزيد كل حفر خصمك. اتركها تكبر حتى يأخذ حجرها الأخير.
topic-big-hole-measure = نسبة المرات التي ينال فيها صاحب الدور أكثر الأحجار الباقية، بحسب من عنده حفرة فيها عشرة أو أكثر
topic-big-hole-label =
    { $label ->
        [opponent] الخصم
        [neither] لا أحد
        [both] كلاهما
       *[mover] صاحب الدور
    }
topic-big-hole-task = احسب أين ينتهي كل توزيع. هل حان الوقت؟

## Tables

tables-title = الجداول
tables-preparing = جارٍ تجهيز الجداول الصغيرة…
tables-reach =
    { $stones ->
        [50] دقيق في كل وضعية
       *[other] دقيق حتى { part-stones-genitive } على اللوح
    }
tables-partial = تبدأ المباراة بخمسين حجرًا. إذا زادت الأحجار على ما تبلغه الجداول فالقيمة تقدير، وتُعلَّم بذلك، إلا إذا كانت في كتاب الافتتاحيات.
tables-hosted = تبدأ المباراة بخمسين حجرًا. إذا زادت الأحجار على ما تبلغه هذه الجداول يُسأل خادم الجداول. فإن لم يُجب فالقيمة تقدير، وتُعلَّم بذلك، إلا إذا كانت في كتاب الافتتاحيات.
tables-whole = اللعبة كلها محلولة هنا. كل قيمة في التحليل والمراجعة مؤكدة.
tables-elsewhere = احصل على جداول أكبر
tables-remote = لا يمكن بناء جداول أكبر إلا من الجهاز الذي يشغّل هذا الخادم.
tables-more = ابنِ المزيد
tables-more-detail = الجداول الأكبر تجعل جزءًا أكبر من كل تحليل ومراجعة دقيقًا، وتقوّي أعلى مستوى.
tables-up-to =
    { $stones ->
        [50] اللعبة كلها
       *[other] حتى { part-stones-genitive }
    }
tables-seconds =
    { $count ->
        [zero] { $count } ثانية
        [one] ثانية
        [two] ثانيتين
        [few] { $count } ثوانٍ
        [many] { $count } ثانية
       *[other] { $count } ثانية
    }
tables-minutes =
    { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة
        [two] دقيقتين
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }
tables-build = بناء
tables-build-up-to = بناء حتى { part-stones-genitive }
tables-short-cost = نحو { $time } · { $disk } من القرص · { $memory } من الذاكرة
tables-question = هل تبني حتى { part-stones-genitive }؟
tables-cost = يشغل هذا كل أنوية المعالج نحو { $time }، ويستخدم أثناء ذلك { $memory } من الذاكرة. ثم تأخذ الجداول { $disk } أخرى من قرصك. يمكنك الإلغاء في أي وقت.
tables-lacks =
    { $what ->
        [disk] يحتاج إلى { $needed } من القرص، والمتاح { $free }.
       *[memory] يحتاج إلى { $needed } من الذاكرة، والمتاح { $free }.
    }
tables-folder = تُحفظ الجداول في
tables-progress = التقدم
tables-building = جارٍ حل { part-rules } حتى { part-stones-genitive }
tables-at-layer = عند { part-stones-genitive }
tables-time-left = بقي نحو { $time }
tables-may-leave = يمكنك مغادرة هذه الصفحة. يُستعمل كل حجم فور اكتماله.
tables-done = اكتمل: الجداول حتى { part-stones-genitive } جاهزة.
tables-failed = فشل البناء. ما اكتمل محفوظ. { $cause }
tables-cancelled = تم الإلغاء. ما اكتمل محفوظ، والبناء التالي يتابع من هناك.

## The static site

site-title = بلا إنترنت
site-downloading = جارٍ تنزيل { $size } لأجل هذا…
site-not-downloaded = يحتاج هذا إلى جزء ليس على هذا الجهاز، وتعذّر تنزيله. اتصل بالشبكة وحاول مرة أخرى؛ فإن لم ينجح ذلك فأغلق الموقع وافتحه من جديد.
site-estimates-only = تعذّر تنزيل بعض القيم الدقيقة، فحلّت محلها تقديرات.
site-not-kept = لا يستطيع هذا المتصفح حفظ التنزيلات، فستحتاج إليها من جديد في زيارتك القادمة.
site-crashed = لم يستطع الحاسوب إكمال العمل، ربما لنقص في الذاكرة. حاول مرة أخرى.
site-offer = المستويات الأقوى والألغاز والتحليل تحتاج إلى تنزيل لتعمل بلا شبكة.
site-offer-action = اعرف الحجم
site-copy-preparing = جارٍ حفظ الموقع على هذا الجهاز
site-copy-impossible = لا يمكن حفظ الموقع على هذا الجهاز الآن. يلزم لذلك شبكة، وعنوان https، ومتصفح تخزينه غير ممتلئ ولا ممنوع. وما زال بإمكانك اللعب ما دمت متصلًا.
site-copy-core = الدروس والقواعد واللعب بين شخصين والمستويات من 1 إلى 3 والاستيراد والتصدير تعمل الآن بلا شبكة. أما التلميحات والمستويات الأقوى والتحليل والمراجعة والألغاز والافتتاحيات فتنزّل ما تحتاج إليه عند أول استعمال، أو كله دفعة واحدة من هنا.
site-copy-update = هناك إصدار جديد جاهز. يبدأ بعد أن تغلق كل علامات تبويب هذا الموقع.
site-copy-cost = حجم التنزيل { $size }
site-copy-stored = كل شيء يعمل بلا شبكة.
site-copy-download = تنزيل
site-copy-download-of = تنزيل { part-rules }
site-copy-progress = جارٍ التنزيل
site-copy-broken = انقطع التنزيل. ما وصل محفوظ، فالمحاولة من جديد لا تكلّف إلا الباقي.
site-copy-full = مساحة التخزين في هذا المتصفح ممتلئة، فتعذّر حفظ الباقي.
site-copy-install = أضف إلى الشاشة الرئيسية
site-host-title = أجوبة دقيقة في كل وضعية
site-host-about = يعرف هذا الموقع الافتتاحية، وكل وضعية حتى { part-stones-genitive } على اللوح. وخادم الجداول الكاملة يجعل الباقي دقيقًا أيضًا، ببضعة كيلوبايتات لكل وضعية. ويستطيع ذلك الخادم أن يعرف الوضعيات التي تنظر فيها.
site-host-label = عنوان خادم الجداول
site-host-use = استعمل هذا الخادم
site-host-usual = استعمل اختيار الموقع
site-host-none = لا يُستعمل أي خادم.
site-host-checking = جارٍ سؤال الخادم…
site-host-reach =
    { $stones ->
        [50] { part-rules }: عند الخادم اللعبة كلها.
       *[other] { part-rules }: عند الخادم جداول حتى { part-stones-genitive }.
    }
site-host-lacks = { part-rules }: { part-host-fault }
site-host-form = اكتب عنوان مجلد، مثل { "https://example.org/tables" }، أو اتركه فارغًا إن لم ترد خادمًا.
site-host-insecure = الصفحة التي عنوانها https لا تقرأ إلا من خادم عنوانه https.
site-host-too-long = أقصى عدد لحروف العنوان { $limit }.
site-host-failed = { part-host-fault } تحل التقديرات محل قيمه.
site-host-action = غيّر الخادم
site-tables-action = شاهد الجداول
part-host-fault =
    { $fault ->
        [host-slow] خادم الجداول بطيء جدًا.
        [host-unreachable] لا يمكن الوصول إلى خادم الجداول، أو هو لا يسمح لهذا الموقع بالقراءة منه.
        [host-redirects] خادم الجداول يحيل إلى عنوان آخر. اكتب ذلك العنوان إن كنت تثق به.
        [host-ignores-ranges] خادم الجداول لا يستطيع إرسال جزء من ملف.
        [table-missing] ينقص الخادمَ جدول.
        [table-misplaced] أحد الجداول لقواعد أخرى أو بحجم آخر غير ما يقوله اسمه.
        [table-newer] الجداول أحدث مما يستطيع هذا الموقع قراءته.
       *[table-damaged] أحد الجداول تالف.
    }

## Refusals of a move, a position or a record. Each id ends in the code that Rust sends. $cause is
## another of these sentences, and $text is a piece of what the user typed.

refusal-centre-needs-direction = الحفرة الوسطى تحتاج إلى اتجاه: cl توزّعها إلى اليسار، وتوزّعها cr إلى اليمين.
refusal-not-a-move = «{ $text }» ليست نقلة؛ النقلات هي { "a, b, cl, cr, d, e" }.
refusal-unknown-rules = «{ $text }» ليست قواعد معروفة؛ الموجود هو alemungula و um-el-bagara.
refusal-not-a-side = «{ $text }» ليس طرفًا؛ اكتب south أو north.
refusal-not-a-reason = «{ $text }» ليست من طرق انتهاء المباراة.
refusal-game-over = { board-over }

refusal-hole-empty = { board-empty }

refusal-hole-barred = { board-barred }

refusal-single-stone = { board-single }

refusal-no-passing = لا تمرير للدور في ألمونغولا.
refusal-must-sow = لا يمرّر اللاعب دوره إلا إذا لم تكن له حفرة فيها حجران أو أكثر.
refusal-position-too-long = أقصى طول للوضعية { $limit } بايت، وطول هذه { $bytes }.
refusal-position-rows = المطلوب صفان من خمس حفر، مثل { "5,5,5,5,5/5,5,5,5,5" }، لكن الموجود «{ $text }».
refusal-position-row-length = عدد الحفر في صف { part-side } هو { $holes }، والمطلوب 5.
refusal-position-count = تحتاج الحفرة { $hole } إلى عدد أحجار من 0 إلى 50، لكن فيها «{ $text }».
refusal-position-stores = المطلوب عدد ما أخذه الجنوب ثم الشمال، مثل { "4-6" }، لكن الموجود «{ $text }».
refusal-position-turn = المطلوب صاحب الدور، s أو n، لكن الموجود «{ $text }».
refusal-position-bar = المطلوب الحفرة المحظورة ({ "a, e, A, E" } أو -)، لكن الموجود «{ $text }».
refusal-position-trailing = يوجد «{ $text }» زائد بعد الوضعية.
refusal-position-odd-board = على اللوح { part-stones }، لكن الأخذ يكون 2 أو 4، فيجب أن يكون العدد زوجيًا.
refusal-position-total = في الحفر والمخزنين { part-stones }، لكن أحجار اللعبة 50.
refusal-position-never-barred = الحفرة { $hole } معلَّمة بأنها محظورة، لكن لا يُحظر شيء في أم البقرة.
refusal-position-bar-misplaced = لا يمكن حظر الحفرة { $hole }: يجب أن يكون الحظر على حفرة في طرف صف صاحب الدور.
refusal-position-bar-impossible = لا يمكن حظر الحفرة { $hole }: يجب أن يكون فيها حجر واحد وأن تقابلها حفرة فارغة.
refusal-tag-name = لا يصلح «{ $text }» اسمًا لوسم؛ استعمل الحروف والأرقام والشرطات والشرطات السفلية.
refusal-tag-derived = الوسم { $tag } يؤخذ من المباراة نفسها، ولا يمكن تعيينه.
refusal-not-utf8 = السطر { $line } ليس نصًا بترميز UTF-8. احفظ الملف بترميز UTF-8 وحاول مرة أخرى.
refusal-record-line = السطر { $line }: { $cause }
refusal-record-empty = لا توجد مباراة هنا.
refusal-record-second-game = تبدأ هنا مباراة ثانية، ولا يمكن استعمال أكثر من واحدة.
refusal-record-too-large = النص أكبر من الحد، وهو { $mebibytes } ميبيبايت.
refusal-record-too-long = المباراة أطول من الحد الأقصى للنقلات، وهو { $limit }.
refusal-record-too-deep = التفريعات متداخلة بعمق يزيد على الحد، وهو { $limit }.
refusal-record-too-many-tags = وسوم المباراة أكثر من الحد، وهو { $limit }.
refusal-record-version = السجل بالصيغة «{ $text }»، وهذا الإصدار لا يقرأ إلا الصيغة { $version }.
refusal-record-chess = هذا سجل شطرنج؛ لا يمكن قراءة غير ألمونغولا وأم البقرة.
refusal-record-other-game = هذا سجل للعبة «{ $text }»؛ لا يمكن قراءة غير ألمونغولا وأم البقرة.
refusal-record-not-a-tag = المطلوب وسم مثل { "[South \"Ali\"]" }، لكن الموجود { $text }.
refusal-record-repeated-tag = الوسم { $tag } مذكور مرتين بقيمتين مختلفتين.
refusal-record-position = وضعية خاطئة في الوسم FEN: { $cause }
refusal-record-open-comment = التعليق الذي يبدأ هنا ينقصه قوس الإغلاق { "}" }.
refusal-record-open-variation = التفريعة التي تبدأ هنا ينقصها قوس الإغلاق { ")" }.
refusal-record-unopened = هذا القوس { $bracket } لا يغلق شيئًا.
refusal-record-variation-first = يجب أن تأتي التفريعة بعد نقلة.
refusal-record-mark-first = يجب أن تأتي العلامة { $mark } بعد نقلة.
refusal-record-not-a-mark = «{ $text }» ليست علامة؛ العلامات هي { "! ? !! ?? !? ?!" } ومن { "$0" } إلى { "$255" }.
refusal-record-illegal = لا يمكن لعب { $written }: { $cause }
refusal-record-capture = المكتوب { $written }، لكن تلك النقلة تأخذ { part-stones-accusative }.
refusal-record-renumbered = أرقام النقلات تبدأ هنا من جديد؛ اختم المباراة السابقة بنتيجتها أو بالعلامة *.
refusal-record-not-a-result = «{ $text }» ليست نتيجة؛ اكتب { "1-0" } أو { "0-1" } أو { "1/2-1/2" } أو * أو عدد الأحجار مثل { "27-23" }.
refusal-record-two-results = النتيجة التي بعد النقلات تخالف الوسم Result.
refusal-record-wrong-result = النتيجة لا توافق النقلات، فهي تعطي الجنوب { $south } والشمال { $north } من الأحجار.
refusal-record-unfinished = يقول الوسم Termination إن السبب { $reason }، لكن المباراة لم تنتهِ بعد النقلة الأخيرة.
refusal-record-numbered-hole = «{ $text }» ليست نقلة: الحفر هنا حروف ({ "a, b, cl, cr, d, e" }) لا أرقام.
refusal-record-missing-move = نقلة { part-side } رقم { $number } ناقصة.
refusal-record-missing-number = النقلة { $number } ناقصة.
refusal-record-missing-numbers = النقلات من { $from } إلى { $to } ناقصة.
refusal-record-extra-move = عند الرقم { $number } نقلة زائدة: { $written }.
refusal-record-wrong-number = رقم هذه النقلة { $number }، لكن النقلات التي قبلها تجعلها النقلة { $due }.
refusal-record-misplaced-variation = التفريعة مرقّمة لنقلة { part-side } رقم { $number }، لكنها جاءت بعد نقلة { part-mover } رقم { $after }؛ ضعها مباشرة بعد النقلة التي تحل محلها.
part-mover =
    { $mover ->
        [south] { side-south }
       *[north] { side-north }
    }

refusal-record-swapped-moves = يبدو أن { $first } و{ $second } تبادلتا مكانيهما: نقلات الجنوب هنا بحروف صغيرة، ونقلات الشمال بحروف كبيرة.
refusal-record-after-result = المباراة تستمر هنا بعد نتيجتها.
refusal-record-second-result = هذه النتيجة تخالف التي قبلها.
refusal-record-percent = العلامة % لا تبدأ تعليقًا إلا في أول السطر؛ في غير ذلك استعمل { "{ }" }.
refusal-record-semicolon = العلامة ; تبدأ تعليقًا يخفي النقلات التي بعدها؛ افصل بين النقلات بمسافات.

## Refusals of play and study

refusal-bad-position = وضعية خاطئة: { $cause }
refusal-bad-move = النقلة { $number }: { $cause }
refusal-bad-game = { refusal-record-line }

refusal-game-too-long = أقصى عدد لنقلات المباراة { $limit }.
refusal-line-too-long = أقصى عدد لنقلات المسار { $limit }.
refusal-tree-too-large = أقصى عدد لنقلات التحليل { $limit }، مع التفريعات.
refusal-comment-too-long = أقصى عدد لحروف التعليق { $limit }.
refusal-import-too-large = أقصى عدد من المباريات يمكن استيراده { $limit }.
refusal-summary-too-large = أقصى عدد لمباريات الملخص { $limit }.
refusal-no-such-puzzle = لا يوجد لغز كهذا.
refusal-withheld = هذه الوضعية في مباراة مصنَّفة، فلا تُحلَّل حتى تتجاوزها تلك المباراة.
refusal-stopped = أُوقف العمل قبل أن يكتمل.
refusal-build-is-local = { tables-remote }

refusal-already-building = الجداول قيد البناء الآن.

## Refusals in online games

refusal-online-off = اللعب عبر الإنترنت متوقف، لأن الخادم لا يستطيع استعمال قاعدة بياناته؛ والسبب في سجل أحداثه.
refusal-no-such-game = لا توجد مباراة كهذه.
refusal-wrong-token = ليس لهذا المتصفح مقعد في تلك المباراة.
refusal-seat-taken = المقعدان مشغولان.
refusal-invitation-withdrawn = سُحبت هذه الدعوة.
refusal-invitation-expired = انتهت مدة هذه الدعوة.
refusal-challenge-declined = رُفض هذا التحدي.
refusal-not-challenged = هذا التحدي للاعب آخر.
refusal-players-only = المباراة المصنَّفة لمن سجّل اسمًا من اللاعبين فقط.
refusal-own-game = المقعد الآخر لك أصلًا.
refusal-not-started = لم تبدأ المباراة: المقعد الآخر ما زال خاليًا.
refusal-not-your-turn = ليس دورك.
refusal-wrong-ply = { online-overtaken }

refusal-taken-back = { online-overtaken }

refusal-too-late-to-abort = لعب اللاعبان كلاهما، فلم يعد إلغاء المباراة ممكنًا؛ استسلم بدلًا من ذلك.
refusal-not-in-tournament = مباريات البطولة لا تُلغى ولا تراجع فيها ولا تُعاد.
refusal-rated-takeback = لا تراجع في المباراة المصنَّفة.
refusal-game-decided = المباراة محسومة، فلا يمكن التعادل؛ اعرض التوقف بدلًا من ذلك.
refusal-not-decided = لا تُحسم المباراة حتى يأخذ أحد اللاعبَين 26 حجرًا.
refusal-nothing-to-take-back = ليست لك نقلة تتراجع عنها.
refusal-not-over = لم تنتهِ المباراة بعد.
refusal-already-rematched = المباراة الجديدة بدأت بالفعل.
refusal-offer-declined = رُفض ذلك العرض، ولا يجوز تكراره الآن.
refusal-not-offered = عرض خصمك لم يعد قائمًا.
refusal-chatting-too-fast = أقصى عدد من الرسائل للاعب هو { $messages } كل { $seconds } ث.
refusal-start-decided = ستكون المباراة منتهية أو محسومة قبل أن تبدأ.
refusal-rated-set-position = المباراة المصنَّفة ضد الحاسوب تبدأ من الوضعية المعتادة.
refusal-text-empty = يجب ألا يكون هذا فارغًا أو غير مرئي.
refusal-text-too-long = عدد حروف هذا { $length }، والحد { $limit }.
refusal-text-control = يجب أن يكون هذا سطرًا واحدًا بلا رموز تحكم.

## Refusals about players and tournaments

refusal-no-such-player = لا يوجد لاعب كهذا.
refusal-no-such-tournament = لا توجد بطولة كهذه.
refusal-no-token = يحتاج هذا إلى مقعد أو اسم لاعب، وليس ذلك في هذا المتصفح.
refusal-not-a-player = لا يعرف الخادم الرمز السري لهذا اللاعب؛ ربما تم تغييره.
refusal-banned = منع المضيف هذا اللاعب.
refusal-name-taken = ذلك الاسم، أو اسم يشبهه، مأخوذ.
refusal-registration-closed = أغلق المضيف التسجيل؛ وما زال الضيوف يستطيعون اللعب.
refusal-club-full = بلغ الخادم حده من اللاعبين، وهو { $limit }.
refusal-not-organiser = لا يفعل هذا إلا منظّم البطولة.
refusal-tournament-begun = بدأت البطولة؛ اطلب من منظّمها أن يضيفك.
refusal-tournament-not-begun = لم تبدأ البطولة.
refusal-tournament-over = انتهت البطولة.
refusal-tournament-full = أقصى عدد للاعبين في بطولة بهذا النظام { $limit }.
refusal-too-few-entrants = تحتاج البطولة إلى لاعبَين على الأقل.
refusal-not-entered = ذلك اللاعب ليس في البطولة.
refusal-entrant-name-taken = في البطولة من يحمل ذلك الاسم أو اسمًا يشبهه.
refusal-no-such-pairing = ليس في البطولة مواجهة بذلك الرقم.
refusal-round-unfinished = في الجولة { $round } مباريات بلا نتيجة بعد.
refusal-wrong-round = الجولة التالية هي الجولة { $round }.

## Refusals of a server that is at a limit, or has failed

refusal-server-full =
    { $what ->
        [open-games] بلغ الخادم حده من المباريات المفتوحة، وهو { $limit }؛ حاول لاحقًا.
        [open-tournaments] بلغ الخادم حده من البطولات غير المنتهية، وهو { $limit }؛ حاول لاحقًا.
       *[other] { refusal-busy }
    }
refusal-address-limit =
    { $what ->
        [open-games] أقصى عدد من المباريات المفتوحة لعنوان شبكة واحد { $limit }.
        [open-tournaments] أقصى عدد من البطولات غير المنتهية لعنوان شبكة واحد { $limit }.
       *[other] تأتي من عنوان شبكتك طلبات كثيرة جدًا دفعة واحدة؛ حاول لاحقًا.
    }
refusal-too-many-requests = جاءت طلبات كثيرة جدًا من عنوان شبكتك؛ انتظر قليلًا.
refusal-storage-limit = لعنوان الشبكة الواحد أن يحفظ { $megabytes } ميغابايت من المباريات في اليوم؛ حاول لاحقًا.
refusal-request-too-large =
    { $bytes ->
        [none] هذا أكبر مما يقبله الخادم دفعة واحدة.
       *[other] هذا أكبر مما يقبله الخادم دفعة واحدة، وهو { $bytes } بايت.
    }
refusal-body-stalled = لم تصل بقية الطلب إلى الخادم في الوقت.
refusal-answer-dropped = لا متسع عند الخادم للجواب، وربما نفّذ الطلب؛ حاول مرة أخرى.
refusal-server-stopping = الخادم يتوقف الآن.
refusal-busy = الخادم مشغول جدًا؛ حاول لاحقًا.
refusal-not-saved = لم يستطع الخادم حفظ هذا، فلم يتغير شيء؛ حاول مرة أخرى.
refusal-not-read = لم يستطع الخادم قراءة قاعدة بياناته؛ والسبب في سجل أحداثه.
refusal-database-damaged = قاعدة بيانات الخادم تالفة أو مفقودة، فلا يمكن حفظ شيء؛ والتفاصيل في سجل أحداثه.
refusal-server-failed = حدث عطل في الخادم؛ والسبب في سجل أحداثه.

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

