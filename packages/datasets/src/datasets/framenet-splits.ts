import type { Split } from '../dataset.js';

export type Documents = Readonly<Record<Split, readonly string[]>>;

function documents(names: string): string[] {
  return names
    .trim()
    .split(/\s+/)
    .map((name) => `${name}.xml`);
}

const TEST = documents(`
  ANC__110CYL067 ANC__110CYL069 ANC__112C-L013 ANC__IntroHongKong ANC__StephanopoulosCrimes
  ANC__WhereToHongKong KBEval__Brandeis KBEval__Stanford KBEval__atm KBEval__cycorp KBEval__parc
  KBEval__utd-icsi LUCorpus-v0.3__20000410_nyt-NEW LUCorpus-v0.3__AFGP-2002-602187-Trans
  LUCorpus-v0.3__IZ-060316-01-Trans-1 LUCorpus-v0.3__SNO-525 LUCorpus-v0.3__enron-thread-159550
  LUCorpus-v0.3__sw2025-ms98-a-trans.ascii-1-NEW Miscellaneous__Hound-Ch14
  Miscellaneous__SadatAssassination NTI__NorthKorea_Introduction NTI__Syria_NuclearOverview
  PropBank__AetnaLifeAndCasualty`);

const DEV_15 = documents(`
  ANC__110CYL070 ANC__EntrepreneurAsMadonna C-4__C-4Text LUCorpus-v0.3__20000420_xin_eng-NEW
  LUCorpus-v0.3__20000424_nyt-NEW LUCorpus-v0.3__AFGP-2002-600045-Trans
  LUCorpus-v0.3__CNN_AARONBROWN_ENG_20051101_215800.partial-NEW
  LUCorpus-v0.3__CNN_ENG_20030614_173123.4-NEW-1 LUCorpus-v0.3__artb_004_A1_E1_NEW
  Miscellaneous__Hijack NTI__LibyaCountry1 NTI__NorthKorea_NuclearOverview
  NTI__SouthAfrica_Introduction NTI__WMDNews_042106 NTI__WMDNews_062606 PropBank__TicketSplitting`);

const TRAIN_15 = documents(`
  ANC__110CYL068 ANC__110CYL072 ANC__110CYL200 ANC__HistoryOfGreece ANC__HistoryOfJerusalem
  ANC__HistoryOfLasVegas ANC__IntroJamaica ANC__IntroOfDublin KBEval__LCC-M KBEval__MIT
  KBEval__lcch LUCorpus-v0.3__20000415_apw_eng-NEW LUCorpus-v0.3__20000416_xin_eng-NEW
  LUCorpus-v0.3__20000419_apw_eng-NEW LUCorpus-v0.3__602CZL285-1
  LUCorpus-v0.3__AFGP-2002-600002-Trans LUCorpus-v0.3__ENRON-pearson-email-25jul02
  LUCorpus-v0.3__artb_004_A1_E2_NEW LUCorpus-v0.3__wsj_1640.mrg-NEW LUCorpus-v0.3__wsj_2465
  NTI__BWTutorial_chapter1 NTI__ChinaOverview NTI__Iran_Biological NTI__Iran_Chemical
  NTI__Iran_Introduction NTI__Iran_Missile NTI__Iran_Nuclear NTI__Kazakhstan
  NTI__NorthKorea_ChemicalOverview NTI__NorthKorea_NuclearCapabilities NTI__Russia_Introduction
  NTI__Taiwan_Introduction NTI__workAdvances PropBank__BellRinging PropBank__ElectionVictory
  PropBank__LomaPrieta PropBank__PolemicProgressiveEducation QA__IranRelatedQuestions
  SemAnno__Text1`);

const DEV_17 = documents(`
  ANC__110CYL072 KBEval__MIT LUCorpus-v0.3__20000415_apw_eng-NEW
  LUCorpus-v0.3__ENRON-pearson-email-25jul02 Miscellaneous__Hijack NTI__NorthKorea_NuclearOverview
  NTI__WMDNews_062606 PropBank__TicketSplitting`);

const ADDED_IN_17 = documents(`
  ANC__112C-L012 ANC__WhatToHongKong ANC__chapter1_911report ANC__chapter8_911report
  ANC__journal_christine LUCorpus-v0.3__AFGP-2002-600175-Trans Miscellaneous__C-4Text
  Miscellaneous__Examples4-5 Miscellaneous__IranRelatedQuestions Miscellaneous__Orwell_1984_p1
  Miscellaneous__Pickett Miscellaneous__SemAnno_1 Miscellaneous__Tiger_Of_San_Pedro
  Miscellaneous__tradeBalance020417 WikiTexts__Fires_1 WikiTexts__Fires_10 WikiTexts__Fires_2
  WikiTexts__Fires_3 WikiTexts__Fires_4 WikiTexts__Fires_5 WikiTexts__Fires_6 WikiTexts__Fires_7
  WikiTexts__Fires_8 WikiTexts__Fires_9 WikiTexts__acquisition.n WikiTexts__boutique.n
  WikiTexts__extent.n WikiTexts__fund.n WikiTexts__invoice.n WikiTexts__oven.n
  WikiTexts__someone.n WikiTexts__spatula.n`);

const GONE_IN_17 = documents(`
  C-4__C-4Text QA__IranRelatedQuestions SemAnno__Text1`);

/** The split of Hermann et al. 2014, which FitzGerald et al. 2015 use. */
export const SPLITS_15: Documents = { train: TRAIN_15, dev: DEV_15, test: TEST };

/** The split of open-sesame. Its training set holds some of the other split's dev documents. */
export const SPLITS_17: Documents = {
  train: [...TRAIN_15, ...DEV_15, ...ADDED_IN_17]
    .filter((name) => !DEV_17.includes(name) && !GONE_IN_17.includes(name))
    .sort(),
  dev: DEV_17,
  test: TEST,
};
